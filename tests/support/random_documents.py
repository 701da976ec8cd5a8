"""Random document types, and values for them that are full of text that looks like markdown."""

import json

from contractc import ir
from contractc.diagnostics import Problems
from contractc.frontend import load_text
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract

AWKWARD = (
    *("word", "two words", "src/a.py", "__init__.py", "a*b", "C:\\dir"),
    *("\\", "日本語", "é", "🙂", "7", "x=1;"),
    *(" ", "  ", "    ", "\t", "\n", "\n", "\n", "\n\n"),
    *("\r", "\r\n", "\u2028", "\x85", "\x00", "\xa0", "\ufeff"),
    *("# ", "## ", "### ", "#### ", "#", " #", "\\#", "```"),
    *("```py", "````", "~~~", "\\```", "`", "**", "_", "> "),
    *("- ", "* ", "+ ", "• ", "1. ", "2) ", "-", "--"),
    *("---", "***", "===", "[ ] ", "[x] ", "|", "\\|", "| --- |"),
    *(":", ": ", " → ", "→", " -> ", " - ", ";", "; ", ",", "("),
    *(")", "@", "/", "?", ".", "=", "&", "<br>", "<pre>"),
    *("None", "None.", "N/A", "(none)", "no notes", "Thanks"),
    *("&#x020;", "&#x020", "#x020;", "&#x20;", "&amp;", "[", "]", "[a](b.py)"),
    *("<!-- empty -->", "<!-- absent -->", "diff --git a b", "@@ -1 +1 @@", "-old\n+new", "--- a\n+++ b"),
    *("Notes", "**Notes**", "Notes:", "Status: ", "Report"),
    *("Report: ", "[Notes]", "[Say it: all | of it]", "Key"),
    *(
        "<think>",
        "</think>",
        "<!--",
        "-->",
        "READY",
        "NOT READY",
        "not ",
        "low",
        "**2. ",
        "No ",
        "`a | b: c`",
    ),
)
_HEADINGS = (
    "Notes",
    "Status",
    "Status Notes",
    "Steps (if any)",
    "Résumé",
    "概要",
    "A | B",
    "2FA",
    "Q&A",
    "Key",
)
_ENUMS = (
    ["READY", "NOT READY", "READY LATER"],
    ["low", "Low", "high"],
    [-1, 0, 1, 10],
    ["None", "-", "1.", "a|b", "# x", "**x**", "Status: x", "x: y", "[Notes]", "```", "?"],
)
_PATTERNS = (
    *("{a}: {b} → {c}", "{a} - {b} - {c}", "{a}; {b};{c}", "{a} {b} {c}", "**{a}**: {b} ({c})"),
    *("#{c} [{b}] {a}", "@{a}, {b} | {c}", "{a}:{b}&{c}."),
)


def load_document(types, name, **more):
    """A record of the given types, and its contract."""
    text = json.dumps({"version": 1, "name": "documents", "types": types, **more}, ensure_ascii=False)
    registry = load_text(text, "registry.yaml", lambda path: "A prompt.", Problems())
    return registry.types[name], Contract(registry_tables(registry), name)


def random_document(rng):
    types = {f"Choice{index}": {"enum": values} for index, values in enumerate(_ENUMS)}
    fields = {}
    for index, heading in enumerate(rng.sample(_HEADINGS, rng.randint(1, 5))):
        fields[f"f{index}"] = {"heading": heading} | _section(rng, types, f"f{index}", heading)
    title = rng.choice(["Report", "Report: {title}", "Report on {title} (draft)"])
    if "{" in title:
        fields["title"] = _scalar(rng) | {"required": True}
    document = {"title": title, "code_blocks": rng.random() < 0.5, "strict": rng.random() < 0.5}
    types["Report"] = {"document": document, "fields": fields}
    return load_document(types, "Report")


def _section(rng, types, name, heading):
    layout = rng.choice(["text", "text", "bound", "bullets", "numbered", "checklist", "table", "labels"])
    scalar = _scalar(rng)
    if layout == "text":
        return scalar
    if layout == "bound":
        return scalar | {"heading": f"{heading}: {{{name}}}{rng.choice(['', ' points'])}"}
    if layout not in ("table", "labels") and rng.random() < 0.5:
        return scalar | {"type": [scalar["type"]], "layout": layout}
    names = "abc"[: rng.randint(1, 3)] if layout in ("table", "labels") else "abc"
    headings = rng.sample(_HEADINGS, 3)
    record = f"Part{name}"
    types[record] = {"fields": {part: _scalar(rng) | {"heading": headings.pop()} for part in names}}
    spec = {
        "type": record if layout == "labels" else [record],
        "layout": layout,
        "required": scalar["required"],
    }
    return spec if layout in ("table", "labels") else spec | {"item": rng.choice(_PATTERNS)}


def _scalar(rng):
    text = {"type": "string"}
    kinds = [text, text, text, text | {"format": "path"}, text | {"description": "Say it: all | of it."}]
    kinds += [text | {"style": "line"}, {"type": rng.choice(["integer", "number", "boolean"])}]
    kinds += [{"type": f"Choice{rng.randrange(len(_ENUMS))}"}]
    return rng.choice(kinds) | {"required": rng.random() < 0.5}


def awkward_text(rng):
    return "".join(rng.choices(AWKWARD, k=rng.choice([0, 1, 1, 1, 2, 2, 3, 5, 8, 20])))


def awkward_value(rng, type_, text=awkward_text):
    match type_:
        case ir.Record():
            present = (field for field in type_.fields if field.required or rng.random() < 0.7)
            return {field.name: awkward_value(rng, field.type, text) for field in present}
        case ir.ListOf():
            return [awkward_value(rng, type_.item, text) for _ in range(rng.choice([0, 1, 1, 2, 3]))]
        case ir.Enum():
            return rng.choice(list(type_.values))
        case ir.Scalar(kind="string"):
            return "".join(text(rng).splitlines()) if "style" in type_.limits else text(rng)
        case ir.Scalar(kind="boolean"):
            return rng.random() < 0.5
    return rng.choice([0, 1, -5, 7.0, 2**53 - 1] + ([0.1, -2.5e-9] if type_.kind == "number" else []))

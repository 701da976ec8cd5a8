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
    *("**L2 Notes**: ", "L4 Key: ", "**Other**: ", "**1. a: b - c**", "Let me know if you need more."),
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
_LINE_PATTERNS = ("{a}: {b} → {c}", "{a} - {b} - {c}", "{a} found, {b} valid, {c} left", "#{c} [{b}] - {a}")
_UNITS = ("{a}/10", "{a} ms", "[{a}]", "# {a}")
_CELL_LAYOUTS = ("text", "text", "text", "unit", "remark", "line")
_LAYOUTS = (*_CELL_LAYOUTS, "bullets", "numbered", "checklist", "ticked", "table", "labels")
_HEADED_LAYOUTS = ("bound", "sections", "sections", "items", "items")


def load_document(types, name, **more):
    """Gives a record of the given types, and its contract."""
    text = json.dumps({"version": 1, "name": "documents", "types": types, **more}, ensure_ascii=False)
    registry = load_text(text, "registry.yaml", lambda path: "A prompt.", Problems())
    return registry.types[name], Contract(registry_tables(registry), name)


def random_document(rng, **options):
    """Gives a document that nests any layouts, and its contract. `options` overrule keys of `document`."""
    types = {f"Choice{index}": {"enum": values} for index, values in enumerate(_ENUMS)}
    fields = _fields(rng, types, level=2, most=5)
    titles = ["Report", "Report: {title}", "Report on {title} (draft)"]
    if any(spec["required"] and spec["heading"] for spec in fields.values()):
        titles += ["{title}", "{title} Report"]
    if "{" in (title := rng.choice(titles)):
        fields["title"] = _scalar(rng) | {"required": True}
    document = {"title": title, "code_blocks": rng.random() < 0.5, "strict": rng.random() < 0.5}
    types["Report"] = {"document": document | options, "fields": fields}
    return load_document(types, "Report")


def _fields(rng, types, level, most=3, layouts=None):
    """Gives the fields of a record under a heading of this level, each with one of the `layouts`."""
    fields = {}
    for index, heading in enumerate(rng.sample(_HEADINGS, rng.randint(1, most))):
        name, is_label = f"f{index}", not layouts and (level == 6 or rng.random() < 0.3)
        layout = rng.choice(layouts or _LAYOUTS + _HEADED_LAYOUTS * (not is_label and level < 5))
        # A label is known by its name alone, so that name is one that no field further in has.
        heading = f"L{level} {heading}" if is_label else heading
        spec = {"heading": heading} | _section(rng, types, name, layout, level + 1)
        if layout == "bound":
            spec["heading"] += f": {{{name}}}{rng.choice(['', ' points'])}"
        elif layout == "remark":
            fields[spec["remark"]] = {"type": "string", "required": False, "heading": f"Why {index}"}
        elif not (index or layouts or is_label or layout in ("labels", "sections")) and rng.random() < 0.2:
            spec["heading"] = False
        fields = {**fields, name: spec | {"layout": "label"} if is_label else spec}
    return fields


def _section(rng, types, name, layout, level):
    scalar = _scalar(rng)

    def record(fields):
        types[record_name := f"Part{len(types)}"] = {"fields": fields}
        return record_name

    def parts():
        # Only in a list may an enum value hold the separator after it.
        enums = len(_ENUMS) - (layout in ("line", "items"))
        return {part: _scalar(rng, enums) | {"heading": f"Part {part}"} for part in "abc"}

    spec = {"required": scalar["required"], "layout": layout}
    match layout:
        case "text" | "bound":
            return scalar | {"layout": "text"}
        case "unit":
            return scalar | {"layout": "text", "item": rng.choice(_UNITS).replace("a", name, 1)}
        case "remark":
            return spec | {
                "type": f"Choice{rng.randrange(len(_ENUMS))}",
                "layout": "text",
                "remark": f"{name}_why",
            }
        case "line":
            return spec | {"type": record(parts()), "layout": "text", "item": rng.choice(_LINE_PATTERNS)}
        case "ticked":
            fields = parts() | {"done": {"type": "boolean", "required": rng.random() < 0.5}}
            return spec | {
                "type": [record(fields)],
                "layout": "checklist",
                "ticked": "done",
                "item": rng.choice(_PATTERNS),
            }
        case "table":
            return spec | {"type": [record(_fields(rng, types, level, layouts=_CELL_LAYOUTS))]}
        case "labels":
            return spec | {
                "type": record(_fields(rng, types, level, layouts=(*_CELL_LAYOUTS, "bullets", "table")))
            }
        case "sections":
            return spec | {"type": record(_fields(rng, types, level))}
        case "items":
            fields = _fields(rng, types, level + 1) | parts()
            item = rng.choice([*_LINE_PATTERNS, "{#}. {a}: {b} - {c}", "[{a}] {b} - {c} (no. {#})"])
            return spec | {"type": [record(fields)], "layout": "sections", "item": item}
    if rng.random() < 0.5:
        return scalar | {"type": [scalar["type"]], "layout": layout}
    under = _fields(rng, types, level, layouts=(*_CELL_LAYOUTS, "bullets")) if rng.random() < 0.4 else {}
    fields = parts() | {label: each | {"layout": "label"} for label, each in under.items()}
    return spec | {"type": [record(fields)], "item": rng.choice(_PATTERNS)}


def _scalar(rng, enums=4):
    text = {"type": "string"}
    kinds = [text, text, text, text | {"format": "path"}, text | {"description": "Say it: all | of it."}]
    kinds += [text | {"style": "line"}, {"type": rng.choice(["integer", "number", "boolean"])}]
    kinds += [{"type": f"Choice{rng.randrange(enums)}"}]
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


def without_empty_boxes(warnings):
    """Gives the warnings but those for empty boxes, which a strict document with no enum gets."""
    return [each for each in warnings if "is not ticked" not in each["message"]]

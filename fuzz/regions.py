"""Fuzzes the reader of hand-written files. It needs atheris, and is not part of CI.

PYTHONPATH=generator python fuzz/regions.py -max_total_time=600 -len_control=0 -max_len=80
"""

import re
import sys

import atheris
from markdown_it import MarkdownIt

with atheris.instrument_imports(include=["contractc"]):
    from contractc.diagnostics import CommandError, Location, Problems
    from contractc.workspace.checksums import with_lf
    from contractc.workspace.conflicts import count_hunks
    from contractc.workspace.managed import Context, refresh
    from contractc.workspace.outputs import Managed
    from contractc.workspace.prose_warnings import warn_of_second_sections
    from contractc.workspace.regions import compose
    from contractc.workspace.regions.fences import fences

# Random bytes would hardly ever spell a marker, so most of an input picks from these.
PIECES = [
    *(f"<!-- contractc:{side} {name} -->\n" for side in ("begin", "end") for name in ("input", "output")),
    "<!-- contractc:end output sum=0123456789ab -->\n",
    *("<!-- contractc:begin output NOTE -->\n", "<!-- contractc:end output sum=0123456789ab NOTE -->\n"),
    *("# contractc:begin own\n", "-- contractc:end own", " sum=", "<!-- contractc:end own", " -->"),
    *(
        "// contractc:begin registry\n",
        "// contractc:end registry\n",
        "export const meta = {",
        "};",
        "/*",
        "*/",
    ),
    *("<<<<<<< a\n", "||||||| b\n", "=======\n", ">>>>>>> c\n", "<", "=", ">", "MINE\n", "## Output\n"),
    *("```", "````", "~~~", "- ", "> ", "1. ", "  ", "\t", "---\n", "<!-- prettier-ignore-end -->\n"),
    *("\n", "\n", "\r\n", "\r", "\u2028", "words", "'", "`"),
]
TOO_DEEP = re.compile(r"(?:[-+*>.)][ \t0-9]*){60}")
PARSER = MarkdownIt("commonmark", {"html": False, "maxNesting": 128}).disable("inline")


def text_from(data):
    return "".join(PIECES[byte % len(PIECES)] if byte > 127 else chr(byte) for byte in data)


def without_labels(text):
    """Gives the text without what follows a conflict marker on its line, which is git's."""
    return re.sub(r"(?m)^[<|>]{7,} .*", "", with_lf(text))


def openers(text):
    return len(re.findall(r"(?m)^<{7}", with_lf(text)))


def managed(content, syntax, regions):
    header = {"name": "agent"} if syntax == "markdown" and regions else None
    added, typed = ({}, regions) if syntax == "text" else (regions, {})
    return refresh(
        Managed("file", syntax, added, Location("registry.yaml"), header, typed=typed),
        content,
        Context(is_dropped=not regions),
    )


def fences_are_those_of_a_full_parse(text):
    lines = with_lf(text).split("\n")
    tokens = PARSER.parse("\n".join(lines) + "\n")
    expected = [range(*token.map) for token in tokens if token.type == "fence"]
    assert [fence.lines.start for fence in fences(lines)] == [lines.start for lines in expected]


def one_run_is_enough_and_loses_nothing(text, syntax, regions):
    try:
        first = managed(text.encode(), syntax, regions)
    except CommandError as refusal:
        assert all(diagnostic.at for diagnostic in refusal.diagnostics)
        return
    warn_of_second_sections(first, True, Problems())
    if not first.objections:
        assert all(word in first.new.decode() for word in ("MINE", "NOTE") if word in without_labels(text))
    left = openers(first.new.decode()) - sum(map(openers, regions.values()))
    if openers(text) > max(count_hunks(with_lf(text)), left):
        return  # once a nested or stray `<<<<<<<` is gone, the markers around it may form a conflict
    second = managed(first.new, syntax, regions)
    assert second.new == first.new
    assert not second.objections

    emptied = managed(first.new, syntax, {})
    assert all("your note" in objection.message for objection in emptied.objections)
    if "contractc:" not in text and not text.lstrip().startswith(("---", "<<<<<<<")):  # no frontmatter
        assert re.fullmatch(rb"(---\s+name: agent\s+---\s*)?" + re.escape(text.encode()), emptied.new)
    if syntax == "markdown" and not count_hunks(with_lf(text)):
        before, after = (("file", with_lf(content)) for content in (text, first.new.decode()))
        assert compose(before, regions, skip_frontmatter=True) == compose(
            after, regions, skip_frontmatter=True
        )


def test_one_input(data):
    text, block = (text_from(part) for part in data.partition(b"\0")[::2])
    if TOO_DEEP.search(text):
        return  # past the limit on nesting, the parser gives up
    fences_are_those_of_a_full_parse(text)
    one_run_is_enough_and_loses_nothing(text, "markdown", {"block:b": f"Block.\n{block}", "output": "Out.\n"})
    one_run_is_enough_and_loses_nothing(text, "javascript", {"registry": "const A = 1;\n"})
    one_run_is_enough_and_loses_nothing(text, "text", {"own": "A = 1\n"})


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

"""markdown-it-py as the oracle of the runtime's own block reader."""

from markdown_it import MarkdownIt

from contractc.runtime.markdown.blocks import Blocks

_LIBRARY = MarkdownIt("zero", {"maxNesting": 1000}).enable(["code", "fence", "hr", "list", "heading"])
# What a line is made of. Typed bullets and no-break spaces are left out, since only we take them for markers.
PIECES = [
    *("\n", "\n", "\n", "\n", "\n\n", " ", " ", "  ", "   ", "    ", "\t"),
    *("- ", "- ", "-", "* ", "*", "+ ", "1. ", "1.", "2. ", "10) ", "01. ", "1234567890. "),
    *("```", "````", "~~~", "~~~~", "`", "---", "___", "_ ", "#", "# ", "### ", "####### "),
    *("text", "json", ">", "|", "="),
]


def structure_by_us(lines):
    blocks = Blocks(lines)
    return {
        "headings": {line: tuple(heading) for line, heading in blocks.headings.items()},
        "items": blocks.items,
        "rules": blocks.rules,
        "fences": [(fence.lines, fence.marker) for fence in blocks.fences],
        "code_starts": blocks.code_starts,
        "code": blocks.code,
    }


def structure_by_library(lines):
    tokens = []
    _LIBRARY.block.parse("\n".join(lines) + "\n", _LIBRARY, {}, tokens)

    def outermost(kind, level=0):
        return [(at, token) for at, token in enumerate(tokens) if (token.type, token.level) == (kind, level)]

    code = [range(*token.map) for token in tokens if token.type in ("fence", "code_block")]
    return {
        "headings": {
            token.map[0]: (len(token.markup), tokens[at + 1].content.strip())
            for at, token in outermost("heading_open")
        },
        "items": dict(token.map for _, token in outermost("list_item_open", level=1)),
        "rules": {token.map[0] for _, token in outermost("hr")},
        "fences": [(range(*token.map), token.markup) for _, token in outermost("fence")],
        "code_starts": [lines.start for lines in code],
        "code": {line for lines in code for line in lines},
    }

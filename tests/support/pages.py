"""The README and the pages under docs/, and the code in them."""

from typing import NamedTuple

from markdown_it import MarkdownIt

from support.project import ROOT

PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]


class Block(NamedTuple):
    heading: str
    language: str
    text: str


def read_page(page):
    return (ROOT / page).read_text(encoding="utf-8")


def code_blocks(markdown):
    """Each fenced block, with the heading that it stands under."""
    tokens, heading = MarkdownIt().parse(markdown), ""
    for index, token in enumerate(tokens):
        if token.type == "heading_open":
            heading = tokens[index + 1].content
        elif token.type == "fence":
            yield Block(heading, token.info, token.content)


def snippets(page, language):
    return [block.text for block in code_blocks(read_page(page)) if block.language == language]

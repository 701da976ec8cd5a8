"""Tables and paragraphs in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from contractc.markdown_text import one_line

_CODE_OR_MARKUP = re.compile(r"(?<![`\\])(`+)(?!`).+?(?<!`)\1(?!`)|([\\`*<\[~&$]|(?<!\w)_|_(?!\w))")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Gives a markdown table, or nothing if there is no row.

    Columns are not padded, so a new row changes no other.
    """
    body = list(rows)
    lines = [header, ["---"] * len(header), *body] if body else []
    return "\n".join(f"| {' | '.join(map(in_cell, line))} |" for line in lines)


def in_cell(markdown: str) -> str:
    return markdown.replace("|", r"\|")


def as_text(text: str) -> str:
    """Gives text on one line, with its code spans kept and all else escaped that markdown would act on."""
    return _CODE_OR_MARKUP.sub(lambda found: f"\\{found[2]}" if found[2] else found[0], one_line(text))


def paragraph(text: str) -> str:
    return re.sub(r"^(\d*)([-+#>=|.)])", r"\1\\\2", as_text(text))

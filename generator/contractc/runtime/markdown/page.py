"""Keeping a text that is written into a document from becoming part of the document's structure.

Each text is first written plainly. The reader's own rules then say which lines would be misread in that
place, and only those are escaped.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from ..core.fences import FENCE_MARKER
from ..core.limits import MAX_DEPTH
from .blocks import Blocks, LimitError, pasted_in
from .escapes import ABSENT, EMPTY, escape_start
from .footers import closing_paragraph, ruled_off
from .lazy import lazy_regex

_SYNTAX = lazy_regex(rf"[\s>]|{FENCE_MARKER}|(?:#{{1,6}}|[-*+•◦▪‣]|[0-9]+[.)])(?!\S)|[-*_][-*_\s]*$")
_OPENS_CODE = lazy_regex(rf"\s|{FENCE_MARKER}")
_ROUNDS = 3  # escaping one line can change what the lines after it are


class Page(NamedTuple):
    """The place in a document at which a value is being written."""

    code_blocks: bool
    overrules: Callable[[str], object]  # tells whether a line would take back one of the document's values
    must_tick: bool  # an empty checkbox would be refused
    takers: tuple[Callable[[Blocks, int], bool], ...] = ()  # each tells whether a record would take a line
    level: int = 0  # a heading of this level or a higher one would end the value
    is_last: bool = True
    drops_closing: bool = False  # at the document's end, a closing line would be no part of this value
    label: str = ""  # it opens the first line
    bullet: str = ""  # it stands before the label

    def takes(self, line: str) -> bool:
        """Tells whether a record around this place would take the line for one of its own."""
        blocks = Blocks([line])
        return any(takes(blocks, 0) for takes in self.takers)

    def text(self, text: str) -> list[str]:
        """Gives the lines of a text, after the label if there is one."""
        lines, lead = text.split("\n"), self.label and f"{self.label} "
        if self.label and len(lines) > 1 and _SYNTAX.match(text):
            lines, lead = ["", *[""] * (not self.bullet), *lines], self.label
        return self._settled(self.bullet, lead, lines)

    def item(self, marker: str, box: str, text: str) -> list[str]:
        """Gives the lines of an item in a list."""
        return self._replace(label="")._settled(marker, box, text.split("\n"))

    def block(self, lines: list[str]) -> list[str]:
        """Gives lines that are already escaped, under the label if there is one."""
        if self.bullet:
            return [self.bullet + self.label, *(line and " " * len(self.bullet) + line for line in lines)]
        return [self.label, "", *lines] if self.label else lines

    def _settled(self, marker: str, lead: str, lines: list[str]) -> list[str]:
        """Gives the lines with those escaped that are misread or, failing that, all of them."""

        def placed(escaped: Collection[int]) -> list[str]:
            first, *below = (escape_start(line) if at in escaped else line for at, line in enumerate(lines))
            return [marker + lead + first, *(line and " " * len(marker) + line for line in below)]

        escaped: set[int] = set()
        for _ in range(_ROUNDS):
            try:
                blocks = Blocks(written := placed(escaped))
                if self.label:  # the reader parses the lines under a label again, by themselves
                    Blocks([line[len(marker) :] for line in written[1:]])
            except LimitError:
                break
            if blocks.depth > MAX_DEPTH // 2:  # the labels around this place may add levels of their own
                break
            wrong = {*self._misread(blocks, lines), *(() if marker else self._misread_unindented(blocks))}
            if marker and blocks.items != {0: len(lines)}:
                wrong.add(0)
            if not wrong:
                return written
            escaped |= wrong
        # A marker opens no block, and would become text if it were escaped.
        return placed({at for at, line in enumerate(lines) if not line.startswith((ABSENT, EMPTY))})

    def _misread(self, blocks: Blocks, lines: list[str]) -> Iterator[int]:
        for line in blocks.span[bool(self.label) :]:
            if any(takes(blocks, line) for takes in self.takers):
                yield line
        if not self.code_blocks:
            yield from blocks.code_starts
            yield from (line for line in blocks.code if _OPENS_CODE.match(lines[line]))
            yield from (pasted[-1] for pasted in pasted_in(blocks))

    def _misread_unindented(self, blocks: Blocks) -> Iterator[int]:
        yield from (line for line, heading in blocks.headings.items() if heading.level <= self.level)
        yield from (line for line in blocks.span[1:] if self.overrules(blocks.lines[line]))
        if fence := blocks.open_fence:
            yield fence.lines.start
        if blocks.span[-1] in blocks.rules or (self.is_last and ruled_off(blocks)):
            yield max(blocks.rules)
        if self.is_last and self.drops_closing:
            yield from closing_paragraph(blocks)[:1]

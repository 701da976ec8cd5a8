"""Which lines of a record belong to which of its fields.

A field's part opens at a heading, at a line that stands in for one, or at a label, and runs to the next. A
line that the open field claims for something inside itself opens no part, so that layouts can nest.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from ..blocks import Blocks, outdented
from ..lazy import lazy_regex
from ..names import HeadingMatch, HeadingMatcher
from ..tables import CaptionTable
from .base import ITEM_MARKER, Layout, Written
from .single import Line

TITLE = ""  # the title's key among the names; a section's is its field
NO_HEADING = 7  # the level of a label or a stand-in, below every real heading

_EMPHATIC = lazy_regex(r"(?:[^\w\x00-\x7f•◦▪‣]++ ?)?(?:\*\*|__)|#++[^\s#]")
_UNDERLINE = lazy_regex(r"={3,}|-{3,}")
_BOLD_LABEL = lazy_regex(r"\*\*[^*]++(?:\*\*:|(?<=:)\*\*)")


class Marker(NamedTuple):
    """A line that may open a part, with what it names if that is declared."""

    line: int
    level: int
    text: str
    named: HeadingMatch | None = None
    is_label: bool = False
    prefix: str = ""  # `-` for any list marker before it, or `>`
    height: int = 1

    @property
    def key(self) -> str | None:
        return self.named.key if self.named else None


class Part(NamedTuple):
    marker: Marker
    body: range


class Divider:
    """Finds the parts of one record. With `is_bulleted`, its labels are the items of a list."""

    def __init__(
        self, fields: Mapping[str, Layout], is_bulleted: bool, title: CaptionTable | None = None
    ) -> None:
        captions = {name: field.caption for name, field in fields.items() if not field.is_lead}
        self.names = HeadingMatcher({TITLE: title, **captions} if title else captions)
        self.lead = next((field for field in fields.values() if field.is_lead), None)
        self._fields = fields
        self._ranks = {name: rank for rank, name in enumerate(fields)}
        self._is_bulleted = is_bulleted
        self._has_labels = any(field.is_label for field in fields.values())

    def marker_at(self, blocks: Blocks, line: int) -> Marker | None:
        """Gives what the line could open, wherever it stands."""
        if heading := blocks.headings.get(line):
            return Marker(line, heading.level, heading.text, self.names.match(heading.text))
        text, is_item = blocks.lines[line], line in blocks.items
        if not is_item and (not text or text[0].isspace() or line in blocks.code):
            return None
        prefix = "-" if is_item else ">" if text[0] == ">" else ""
        if prefix:
            text = text[marker.end() :] if (marker := ITEM_MARKER.match(text)) else text[1:].lstrip()
        label = self._label(line, text, prefix) if self._has_labels else None
        if label and label.named:
            return label
        return self._stand_in(line, text, prefix, blocks.lines.get(line + 1, "")) or label

    def parts(self, blocks: Blocks, breaks: Collection[int] = ()) -> Iterator[Part]:
        """Gives the parts in order. The first has the lines that come before every marker.

        A part also ends at each line in `breaks`. What no marker opens has one with no text.
        """
        headed = {named.key for each in blocks.headings.values() if (named := self.names.match(each.text))}
        lead = HeadingMatch(self.lead.name) if self.lead else None
        # Items that have no heading above them end at a section that is level with them.
        levels = (each.level for each in blocks.headings.values() if self.lead and self.lead.has_parts)
        markers = [Marker(blocks.span.start - 1, next(levels, NO_HEADING), "", lead)]
        seen: set[str | None] = set()
        for line in blocks.span:
            marker = self.marker_at(blocks, line)
            if line in breaks:
                markers.append(Marker(line, NO_HEADING, ""))
            elif marker and self._opens(blocks, marker, markers[-1], headed, seen):
                markers.append(marker)
                seen.add(marker.key)
        stops = [*(each.line for each in markers[1:]), blocks.span.stop]
        for marker, stop in zip(markers, stops, strict=True):
            yield Part(marker, range(min(marker.line + marker.height, stop), stop))

    def written(self, blocks: Blocks, part: Part) -> Written:
        """Gives what stands in a declared part, without the indent or the `>` that its marker asks for."""
        marker, lines = part.marker, blocks.trimmed(part.body)
        assert marker.named
        lines = range(part.body.start, lines.stop) if marker.is_label and lines else lines
        texts = [blocks.lines[line] for line in lines]
        if marker.prefix == ">":
            texts = [text[1:].removeprefix(" ") if text.startswith(">") else text for text in texts]
        elif marker.prefix or self._is_bulleted:
            bullet = ITEM_MARKER.match(blocks.lines[marker.line])
            texts = [outdented(text, bullet.end() if bullet else 2) for text in texts]
        body = Blocks(texts, lines.start, blocks.reply_length)
        return Written(max(marker.line, 0), marker.named.value, marker.named.aside, body)

    def _opens(
        self, blocks: Blocks, marker: Marker, above: Marker, headed: set[str], seen: set[str | None]
    ) -> bool:
        """Tells whether the marker ends the part above. `headed` has the fields with a real heading."""
        field = self._fields.get(above.key or TITLE)
        if marker.level < NO_HEADING:
            is_deeper = marker.level > above.level
            may_be_inside = is_deeper or not marker.key
            if field and may_be_inside and field.claims(blocks, marker.line, is_deeper or field.is_lead):
                return False
            return bool(marker.named) or not (is_deeper or self._is_bulleted)
        if marker.key == TITLE or (field and field.claims(blocks, marker.line)):
            return False
        is_first = not (above.text or field)
        if not marker.is_label:  # under another field, a bullet would be an item of its list
            return marker.key not in headed and (not marker.prefix or is_first or above.prefix == "-")
        if self._is_bulleted:
            return bool(marker.named) or marker.prefix == "-"
        if is_first or (marker.prefix == above.prefix and (above.is_label or marker.named)):
            return True
        if not marker.key:
            return False
        # In another style than the part above, it may be an item or a quotation, unless it is due here.
        is_due = marker.key not in seen and self._ranks[marker.key] > self._ranks.get(above.key or TITLE, -1)
        is_item = marker.prefix == "-" and field and field.is_list and not _BOLD_LABEL.match(marker.text)
        return not marker.prefix or (is_due and not is_item)

    def _label(self, line: int, text: str, prefix: str) -> Marker | None:
        """Gives a declared label, or else a bold one that nobody declared."""
        if text.startswith(("|", "\\", "&", "<")):  # a row, or an escape
            return None
        bold = _BOLD_LABEL.match(text)
        if bold and (named := self.names.match(bold[0].removesuffix(":")[2:-2])) and not named.value:
            named = named._replace(value=text[bold.end() :].strip())
        elif (named := self.names.match(text)) and not (
            named.value or (prefix == "-" and self._is_bulleted) or text.endswith((":", "*"))
        ):
            named = None
        if named and named.key != TITLE and self._fields[named.key].is_label:
            return Marker(line, NO_HEADING, text, named, True, prefix)
        return Marker(line, NO_HEADING, text, None, True, prefix) if bold and not named else None

    def _stand_in(self, line: int, text: str, prefix: str, below: str) -> Marker | None:
        """Gives a line that stands in for a declared heading: in bold, underlined, or a name and a colon."""
        is_underlined = not prefix and below[:1] in "=-" and bool(_UNDERLINE.fullmatch(below))
        is_emphatic = (is_underlined and text[0].isalpha()) or bool(_EMPHATIC.match(text))
        may_be_name = is_emphatic or (":" in text[:100] and (prefix or text[0].isalpha()))
        if prefix == ">" or not (may_be_name and (named := self.names.match(text))):
            return None
        field = self._fields.get(named.key)
        if field and field.is_label:
            return None
        if prefix:
            is_heading = bool(named.value) and isinstance(field, Line)
        else:
            # A default must not take the place of a value that is given in passing.
            is_value = field and (field.choices or (field.has_default and not field.is_text))
            is_heading = bool(is_emphatic or is_value or not named.value)
        return Marker(line, NO_HEADING, text, named, False, prefix, 1 + is_underlined) if is_heading else None

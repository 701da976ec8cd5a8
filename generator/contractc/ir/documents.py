"""A record's form as markdown."""

from typing import Literal, NamedTuple, TypeAlias

Layout: TypeAlias = Literal["text", "bullets", "numbered", "checklist", "table", "labels", "sections"]
# A lead has no heading, and stands right under that of its record. A part is a cell, or a piece of a line.
Place: TypeAlias = Literal["section", "label", "lead", "part"]


class Caption(NamedTuple):
    """A title or a heading. With a `field`, that field's value stands between `text` and `after`."""

    text: str
    field: str | None = None
    after: str = ""

    def __str__(self) -> str:
        return f"{self.text}{{{self.field}}}{self.after}" if self.field else self.text


class ItemPattern(NamedTuple):
    """A line of the form `literals[0] fields[0] literals[1] ... fields[-1] literals[-1]`.

    In an item's heading, the field `#` is the item's number.
    """

    literals: tuple[str, ...]
    fields: tuple[str, ...]

    def __str__(self) -> str:
        pairs = zip(self.fields, self.literals[1:], strict=True)
        return self.literals[0] + "".join(f"{{{field}}}{literal}" for field, literal in pairs)


class Section(NamedTuple):
    """How one field is written. If it holds records, `sections` has their fields."""

    field: str
    heading: Caption  # binds no field but its own
    layout: Layout
    item: ItemPattern | None = None
    place: Place = "section"
    sections: tuple["Section", ...] = ()
    ticked: str | None = None  # the field of each item that holds its tick, and is not among `sections`
    remark: str | None = None  # the field beside this enum that takes the words after it, and has no section


class Document(NamedTuple):
    """A record's form. Injected fields have no section, and no record inside it has variants."""

    title: Caption
    code_blocks: bool
    sections: tuple[Section, ...]
    strict: bool = False  # beside a value that lets work through, no text may go unread
    title_section: Section | None = None  # of the field that the title holds

"""A record's form as markdown."""

from typing import Literal, NamedTuple, TypeAlias

Layout: TypeAlias = Literal["text", "bullets", "numbered", "checklist", "table", "labels"]


class Caption(NamedTuple):
    """A title or a heading. With a `field`, that field's value stands between `text` and `after`."""

    text: str
    field: str | None = None
    after: str = ""


class ItemPattern(NamedTuple):
    """A record on one line: `literals[0] fields[0] literals[1] ... fields[-1] literals[-1]`."""

    literals: tuple[str, ...]
    fields: tuple[str, ...]


class Section(NamedTuple):
    field: str
    heading: Caption  # binds no field but its own
    layout: Layout
    item: ItemPattern | None = None


class Document(NamedTuple):
    """Injected fields and the field bound in the title have no section.

    Records inside a document hold only scalars and enums, and have no variants.
    """

    title: Caption
    code_blocks: bool
    sections: tuple[Section, ...]
    strict: bool = False  # beside a value that lets work through, no text may go unread

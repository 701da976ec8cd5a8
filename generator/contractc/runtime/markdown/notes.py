"""What a layout yields while it reads. Lines count from 0 until they reach a message."""

from collections.abc import Generator, Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from ..core.pointers import Steps
from ..core.wording import quoted
from .blocks import Blocks

UnreadKind: TypeAlias = Literal[
    "text",
    "prose",  # after a list or a table, where it may turn out to be the reply's footer
    "reason",  # it is no fault beside a value that holds work back
    "aside",  # it is no fault unless it disagrees with a value or sets a condition
    "inside",  # a section or a label around it is reported, so only a disagreement counts
    "box",  # an empty checkbox
    "section",  # this and the next two are the names of things that nobody declared
    "column",
    "label",
]


class Located(NamedTuple):
    """The line of a value, or the line where it is missing and why."""

    steps: Steps
    line: int
    gap: str = ""


class Problem(NamedTuple):
    steps: Steps
    code: str
    line: int
    message: str
    is_error: bool = True


class Unread(NamedTuple):
    """Text that is in no value. What it costs is decided once the whole value is known."""

    steps: Steps
    line: int
    text: str
    advice: str = "it is in no field"
    kind: UnreadKind = "text"


class Continued(NamedTuple):
    """The further lines of a text or an item, in which a last word on the verdict could hide."""

    lines: Iterable[int]


Note: TypeAlias = Located | Problem | Unread | Continued
Notes: TypeAlias = Generator[Note, None, Any]  # it returns the value that was read


class LayoutError(Exception):
    """The text is not of the form that its place asks for. `line` is given if it is not the place's own."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


def wrong_layout(text: str, line: int | None = None) -> LayoutError:
    return LayoutError("layout", f"{quoted(text.strip())} is not laid out as asked", line)


def no_items(body: Blocks) -> LayoutError:
    """Gives the error for prose in the place of a list, which mostly means that there is nothing to list."""
    line = body.filled()[0]
    return LayoutError("layout", f'{wrong_layout(body.lines[line])}; to list nothing, write "None"', line)


def attempt(steps: Steps, line: int, reading: Notes) -> Notes:
    """Gives the value that is read, or else an error and None, which keeps its place for the checker."""
    yield Located(steps, line)
    try:
        return (yield from reading)
    except LayoutError as error:
        yield Problem(steps, error.code, line if error.line is None else error.line, str(error))
        return None


def unread_lines(
    steps: Steps, body: Blocks, lines: Iterable[int], advice: str = "", kind: UnreadKind = "text"
) -> Iterator[Unread]:
    return (Unread(steps, line, body.lines[line], advice, kind) for line in lines)

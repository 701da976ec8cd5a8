# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""What a reading has found so far: where each value stands, and what is wrong or was not read."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any

from ..faults import Fault
from ..limits import LISTED_FAULTS, MAX_COUNTED_FAULTS
from ..pointers import Steps, place, pointer
from ..wording import quoted
from .blocks import Page
from .escapes import ABSENT
from .form import DocumentForm, Slot
from .scalars import LayoutError, is_none, read_scalar


class Nothing(Enum):
    """Why a section that is there has no value."""

    BLANK = "is blank"
    NONE = "lists nothing"


class Notes:
    """A value that cannot be read is None, which keeps its place for the checker."""

    def __init__(self, form: DocumentForm, page: Page) -> None:
        self.form = form
        self.page = page
        self.lines: dict[str, int] = {}  # by JSON Pointer, counted from 1
        self.gaps: dict[str, str] = {}  # by JSON Pointer, why a section gave no value
        self.errors: list[Fault] = []
        self.warnings: list[Fault] = []
        self.unread: list[int] = []
        self.footer = len(page.lines)  # its first line

    def locate(self, steps: Steps, line: int) -> None:
        self.lines[pointer(steps)] = line + 1

    def error(self, steps: Steps, code: str, line: int, message: str) -> None:
        self.errors.append(_fault(steps, code, line, message))

    def warn(self, steps: Steps, code: str, line: int, message: str) -> None:
        self.warnings.append(_fault(steps, code, line, message))

    def pass_over(self, steps: Steps, lines: Iterable[int], advice: str) -> None:
        """Warns of lines that are in no value, once for each run of them. A footer needs no warning."""
        previous = -2
        for line in lines:
            self.unread.append(line)
            if line != previous + 1 and line < self.footer:
                self.warn(steps, "unread", line, f"{quoted(self.page.lines[line])} was not read; {advice}")
            previous = line

    def attempt(self, steps: Steps, line: int, read: Callable[..., Any], *arguments: Any) -> Any:
        """What `read` returns, or None and an error if the text does not fit."""
        if len(self.errors) >= MAX_COUNTED_FAULTS:
            return None
        self.locate(steps, line)
        try:
            return read(*arguments)
        except LayoutError as misfit:
            self.error(steps, misfit.code, line if misfit.line is None else misfit.line, str(misfit))
            return None

    def misshapen(self, line: int) -> LayoutError:
        return LayoutError(
            "layout", f"{quoted(self.page.lines[line].strip())} is not laid out as asked", line
        )

    def scalar(self, steps: Steps, slot: Slot, text: str, line: int) -> Any:
        value, remark = self.attempt(steps, line, read_scalar, self.form, slot, text) or (None, "")
        if remark:
            self.warn(steps, "unread", line, f"the remark {quoted(remark)} was not read; leave it out")
        return value

    def record(self, steps: Steps, parts: Iterable[tuple[Slot, str, int]]) -> dict[str, Any]:
        """From each field's slot, text and line."""
        return {
            slot.name: self.scalar((*steps, slot.name), slot, text, line)
            for slot, text, line in parts
            if not is_left_out(slot, text)
        }


def is_left_out(slot: Slot, text: str) -> bool:
    """In an optional number or enum, "None" and "-" can only mean that there is no value."""
    if text in ("", ABSENT):
        return True
    if slot.is_text or slot.required or (slot.choices and slot.choices.read(text)):
        return False
    return is_none(text)


def capped(faults: list[Fault]) -> list[Fault]:
    """In the order of their lines, and no more than are worth listing."""
    faults = sorted(faults, key=lambda fault: fault["line"])
    if len(faults) > LISTED_FAULTS:
        message = f"at least {len(faults) - LISTED_FAULTS:,} more, from here on, are not listed"
        faults[LISTED_FAULTS:] = [_fault((), "too_many", faults[LISTED_FAULTS]["line"] - 1, message)]
    return faults


def _fault(steps: Steps, code: str, line: int, message: str) -> Fault:
    where = f"{place(steps)}: " if steps else ""
    return {"path": pointer(steps), "code": code, "message": where + message, "line": line + 1}

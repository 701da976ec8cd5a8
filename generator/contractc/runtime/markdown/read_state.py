"""What a reading has found so far: where each value stands, and what is wrong or was not read."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ..core.faults import Fault
from ..core.limits import LISTED_FAULTS, MAX_COUNTED_FAULTS
from ..core.pointers import Steps, place, pointer
from ..core.wording import quoted
from .blocks import Blocks
from .choices import sets_condition
from .empty import is_none, match_none
from .escapes import ABSENT
from .form import DocumentForm, SectionForm, Slot
from .scalars import FILE_AND_LINE, LayoutError, is_doubtful_path, read_scalar

_LONGEST_REASON = 200


class Unread(NamedTuple):
    """Text of the document that is in no value. How much that matters is known once the value is."""

    steps: Steps
    line: int
    text: str
    advice: str = ""
    kind: str = ""  # "section", "column" or "label", for one that is not declared
    is_reason: bool = False  # it needs no warning beside a value that holds work back


class ReadState:
    """A value that cannot be read is None, which keeps its place for the checker."""

    def __init__(self, form: DocumentForm, blocks: Blocks, footer_start: int) -> None:
        self.form = form
        self.blocks = blocks
        self.footer_start = footer_start
        self.lines: dict[str, int] = {}  # by JSON Pointer, counted from 1
        self.gaps: dict[str, str] = {}  # by JSON Pointer, why a section gave no value
        self.errors: list[Fault] = []
        self.warnings: list[Fault] = []
        self.unread: list[Unread] = []
        self.footer: list[int] = []
        self.remarks: list[tuple[int, str]] = []  # harmless, unless they name another enum value

    def locate(self, steps: Steps, line: int) -> None:
        self.lines[pointer(steps)] = line + 1

    def error(self, steps: Steps, code: str, line: int, message: str) -> None:
        self.errors.append(_fault(steps, code, line, message))

    def warn(self, steps: Steps, code: str, line: int, message: str) -> None:
        self.warnings.append(_fault(steps, code, line, message))

    def skip(self, steps: Steps, lines: Iterable[int], advice: str) -> None:
        """Records whole lines that are in no value."""
        for line in lines:
            if line >= self.footer_start:
                self.footer.append(line)
            else:
                self.unread.append(Unread(steps, line, self.blocks.lines[line], advice))

    def skip_remark(self, steps: Steps, line: int, remark: str, advice: str) -> None:
        """Records words that would be a mere reason beside a value that holds work back."""
        if remark:
            self.unread.append(Unread(steps, line, remark, advice, is_reason=True))

    def skip_none(self, section: SectionForm, line: int, text: str) -> None:
        """Records the words after a "None". Where a condition governs the section, they may be an item."""
        steps, advice = (section.name,), 'write "None" alone'
        if not (found := match_none(text, section.caption["text"])) or not found.remark:
            return
        is_finding = len(found.remark) > _LONGEST_REASON or FILE_AND_LINE.search(found.remark)
        if section.is_conditional or is_finding or sets_condition(found.remark):
            self.unread.append(Unread(steps, line, found.remark, advice, is_reason=found.is_brief))
            return
        self.remarks.append((line, found.remark))
        if not found.is_brief:
            self.warn(steps, "unread", line, f"{quoted(found.remark)} was not read; {advice}")

    def attempt(self, steps: Steps, line: int, read: Callable[..., Any], *arguments: Any) -> Any:
        """What `read` returns, or None and an error if the text does not fit."""
        if len(self.errors) >= MAX_COUNTED_FAULTS:
            return None
        self.locate(steps, line)
        try:
            return read(*arguments)
        except LayoutError as error:
            self.error(steps, error.code, line if error.line is None else error.line, str(error))
            return None

    def wrong_layout(self, line: int) -> LayoutError:
        text = self.blocks.lines[line].strip()
        return LayoutError("layout", f"{quoted(text)} is not laid out as asked", line)

    def scalar(self, steps: Steps, slot: Slot, text: str, line: int) -> Any:
        value, remark = self.attempt(steps, line, read_scalar, self.form, slot, text) or (None, "")
        if remark:
            self.unread.append(Unread(steps, line, remark, "give the value alone"))
        if value and is_doubtful_path(slot, text):
            self.warn(steps, "unclear_path", line, f"{quoted(text)} may be misread; give the path alone")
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

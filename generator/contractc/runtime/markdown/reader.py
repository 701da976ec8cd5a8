"""A markdown reply as JSON, judged by the same checker as any other reply."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ..check.checker import check
from ..core.contract import Contract
from ..core.faults import Fault
from ..core.limits import LISTED_FAULTS, MAX_COUNTED_FAULTS
from ..core.pointers import keys_of, place, pointer
from ..core.wording import listed, quoted
from .blocks import Blocks, LimitError, lines_of, pasted_in
from .escapes import CODE_SPAN
from .form import DocumentForm, form_of
from .notes import Continued, Located, Note, Notes, Problem, Unread, unread_lines
from .outline import Outline, outlines_in
from .unread import Leftovers


class Reading(NamedTuple):
    """The outcome of reading a reply. `value` is None if there are errors."""

    value: Any
    errors: list[Fault]
    warnings: list[Fault]
    lines: Mapping[str, int]  # by JSON Pointer, counted from 1

    def line_of(self, path: str) -> int:
        """Gives the line of the value at a JSON Pointer, or else of the nearest thing around it."""
        return _line_of(self.lines, path)


def read_document(contract: Contract, text: str) -> Reading:
    try:
        return _read_reply(contract, form_of(contract), lines_of(text))
    except LimitError as limit:
        return _refusal(limit.code, limit.line, str(limit))


def _read_reply(contract: Contract, form: DocumentForm, lines: list[str]) -> Reading:
    blocks, outlines = outlines_in(form, lines)
    if fence := blocks.open_fence:
        message = f"this fence is never closed; unless the reply was cut off, end it with {fence.marker[:20]}"
        return _refusal("truncated", fence.lines.start, message)
    if not outlines:
        parts = listed(f"`{field.opening}`" for field in form.root.fields.values() if not field.is_lead)
        return _refusal("no_document", 0, f"expected a markdown document `{form.title.opening}` with {parts}")
    first, *others = outlines
    reading = _read(contract, blocks, first, is_first=True)
    for other in others:
        if reading.errors or _read(contract, blocks, other).value != reading.value:
            choices = "".join(
                f", whose {quoted(each.name)} is one of {each.choices}" for each in form.stance({}).enums
            )
            message = f"a second document starts here, after the one on line {first.start + 1}; send just one"
            return _refusal("ambiguous", other.start, message + choices)
    return reading


def _read(contract: Contract, blocks: Blocks, outline: Outline, is_first: bool = False) -> Reading:
    """Reads one document. The first of a reply also answers for the preamble, and for code anywhere."""
    form = form_of(contract)
    value, notes = _collected(_document(form, blocks, outline, is_first))
    located = {pointer(note.steps): note for note in notes if isinstance(note, Located)}
    lines = {path: note.line + 1 for path, note in located.items()}
    problems = [note for note in notes if isinstance(note, Problem)]
    faults = []
    if value is not None:
        unread = [note for note in notes if isinstance(note, Unread)]
        continued = [line for note in notes if isinstance(note, Continued) for line in note.lines]
        faults = list(_checked(contract, value, problems, located, lines))
        read = {each.line for each in located.values() if each.steps and not each.gap}
        problems += _comments(blocks, outline.body.span.stop, unread, read)
        refused = {problem.line for problem in problems if problem.is_error}
        problems += Leftovers(form, blocks, outline, value).problems(unread, continued, refused)
    errors = _capped([*(_fault(problem) for problem in problems if problem.is_error), *faults])
    warnings = _capped([_fault(problem) for problem in problems if not problem.is_error])
    return Reading(None if errors else value, [_with_form(form, error) for error in errors], warnings, lines)


def _document(form: DocumentForm, blocks: Blocks, outline: Outline, is_first: bool) -> Notes:
    yield Located((), outline.start)
    value = yield from _title(form, outline)
    value |= yield from form.root.read_parts((), outline.body, outline.parts)
    yield from unread_lines((), blocks, outline.footer, "it is in no section", "prose")
    if is_first:
        yield from unread_lines(
            (), blocks, blocks.filled(range(outline.start)), "it is in no section", "aside"
        )
        yield from () if form.code_blocks else _code(blocks, outline.start)
    return value


def _collected(reading: Notes) -> tuple[Any, list[Note]]:
    """Gives the value and the notes of a reading. After too many errors it stops, with no value."""
    notes, errors = [], 0
    while errors < MAX_COUNTED_FAULTS:
        try:
            notes.append(note := next(reading))
        except StopIteration as end:
            return end.value, notes
        errors += isinstance(note, Problem) and note.is_error
    return None, notes


def _title(form: DocumentForm, outline: Outline) -> Notes:
    title, marker = form.title, outline.title
    if not (marker and marker.named):
        if not title.is_bound:
            yield Problem(
                (), "no_title", outline.start, f"the document should open with `{title.opening}`", False
            )
        return {}
    _, text, aside = marker.named
    for remark in filter(None, [aside, "" if title.is_bound else text]):
        yield Unread((), marker.line, remark, "keep the title as it is in the template", "aside")
    return (yield from title.read_part((), text, marker.line)) if title.is_bound else {}


def _code(blocks: Blocks, start: int) -> Iterator[Problem]:
    """Gives the errors for banned code. A preamble is no part of the document, and may hold some."""
    advice = "is not allowed here; say in words what it shows, and where it is"
    blocks_inside = (line for line in blocks.code_starts if line > start)
    yield from (Problem((), "code_block", line, f"a code block {advice}") for line in blocks_inside)
    pasted = (lines.start for lines in pasted_in(blocks) if lines.start not in blocks.code)
    if first := next((line for line in pasted if line > start), None):
        yield Problem((), "code_block", first, f"a diff or pasted code {advice}")


def _comments(blocks: Blocks, length: int, unread: Sequence[Unread], read: set[int]) -> Iterator[Problem]:
    """Gives an error for each HTML comment that hides a value from a person who sees the reply rendered."""
    end = -1
    for line, text in sorted(
        (each.line, each.text) for each in unread if "<!--" in each.text and each.kind != "box"
    ):
        before, opening, rest = CODE_SPAN.sub("", text).rpartition("<!--")
        if line > end and line not in blocks.code and opening and "-->" not in rest:
            end = next((below for below in range(line + 1, length) if "-->" in blocks.lines[below]), length)
            if (end < length or not before.strip()) and not read.isdisjoint(range(line, end)):
                message = "the HTML comment that opens here hides the document; write it outside the comment"
                yield Problem((), "commented_out", line, message)


def _checked(
    contract: Contract,
    value: Any,
    problems: Sequence[Problem],
    located: Mapping[str, Located],
    lines: Mapping[str, int],
) -> Iterator[Fault]:
    """Gives the checker's faults with their lines, but for those that only echo a value that was not read."""
    unreadable = {pointer(problem.steps) for problem in problems if problem.is_error}
    for fault in check(contract, value):
        path = fault["path"]
        if not (path in unreadable or (unreadable and fault["code"] in ("null", "too_many"))):
            gap = f"{located[path].gap}: " if path in located and located[path].gap else ""
            yield {**fault, "message": gap + fault["message"], "line": _line_of(lines, path)}


def _with_form(form: DocumentForm, error: Fault) -> Fault:
    keys, title = keys_of(error["path"]), form.title
    is_title = title.is_bound and keys[:1] in ([title.name], [title.remark])
    expected = f"`{title.opening}`" if is_title else form.root.inner_form(keys)
    return {**error, "message": f"{error['message']}. The form is {expected}"} if expected else error


def _line_of(lines: Mapping[str, int], path: str) -> int:
    while path and path not in lines:
        path = path.rpartition("/")[0]
    return lines.get(path, 1)


def _capped(faults: list[Fault]) -> list[Fault]:
    """Gives the faults in the order of their lines, and no more than are worth listing."""
    faults = sorted(faults, key=lambda fault: fault["line"])
    if len(faults) > LISTED_FAULTS:
        message = f"at least {len(faults) - LISTED_FAULTS:,} more, from here on, are not listed"
        faults[LISTED_FAULTS:] = [_fault(Problem((), "too_many", faults[LISTED_FAULTS]["line"] - 1, message))]
    return faults


def _fault(problem: Problem) -> Fault:
    steps, code, line, message, _ = problem
    where = f"{place(steps)}: " if steps else ""
    return {"path": pointer(steps), "code": code, "message": where + message, "line": line + 1}


def _refusal(code: str, line: int, message: str) -> Reading:
    return Reading(None, [_fault(Problem((), code, line, message))], [], {})

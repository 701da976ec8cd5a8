"""A reply's way to its verdict: read it, mend it if asked, check it, and weigh its quality."""

import re
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, NamedTuple

from .checker import check
from .contract import Contract
from .decoding import ParseError
from .extraction import extract, is_json
from .faults import Fault, PendingFault, shortlist
from .limits import LISTED_FAULTS, TOO_LARGE, is_too_large
from .positions import column_at, line_at, line_finder
from .profiles import sends_nulls
from .repair import Repairer

_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")


class Verdict(NamedTuple):
    value: Any  # None unless `ok`
    errors: list[Fault]
    warnings: list[Fault]
    repairs: list[Fault]
    line_of: Callable[[str], int | None] = lambda path: None  # from a JSON Pointer, where that is known

    @classmethod
    def refusal(cls, code: str, message: str) -> "Verdict":
        """For a reply that is at fault as a whole."""
        return cls(None, [{"path": "", "code": code, "message": message}], [], [])

    @property
    def ok(self) -> bool:
        return not self.errors

    def plus(self, errors: Iterable[Fault] = (), warnings: Iterable[Fault] = ()) -> "Verdict":
        """With more faults found in its value, each given its line."""
        all_errors = [*self.errors, *_with_lines(errors, self.line_of)]
        all_warnings = [*self.warnings, *_with_lines(warnings, self.line_of)]
        return self._replace(
            value=None if all_errors else self.value, errors=all_errors, warnings=all_warnings
        )


def judge(
    contract: Contract, reply: object, *, repair: bool = False, profile: str = "direct", quality: bool = True
) -> Verdict:
    """`reply` is text, its UTF-8 bytes, or decoded JSON. Without `quality`, those checks are skipped."""
    repairer = Repairer(contract, repair=repair, nulls=sends_nulls(profile))
    if isinstance(reply, str | bytes):
        verdict = _judge_text(contract, reply, repairer)
    else:
        verdict = _judge_value(contract, reply, repairer)
    if not (quality and verdict.ok):
        return verdict
    from .quality import quality_warnings

    return verdict.plus(warnings=quality_warnings(contract, verdict.value))


def _judge_text(contract: Contract, reply: str | bytes, repairer: Repairer) -> Verdict:
    if is_too_large(reply):
        return Verdict.refusal("too_large", TOO_LARGE)
    try:
        text = reply.decode("utf-8-sig") if isinstance(reply, bytes) else reply.removeprefix("\ufeff")
    except UnicodeDecodeError:
        return Verdict.refusal("unreadable", "the reply is not UTF-8; save it as UTF-8")
    text = _TERMINAL_COLOUR.sub("", text)
    if contract.record and "document" in contract.record and not is_json(text):
        return _judge_markdown(contract, text)
    try:
        found = extract(contract, text, repair=repairer.repair)
    except ParseError as unreadable:
        return Verdict(None, [_worded(unreadable, text)], [], [])
    verdict = _judge_value(contract, found.value, repairer)
    line_of = line_finder(text, found.start, found.source, inside=repairer.wrapper)
    repairs = [*_comma_repairs(found.dropped_commas, text), *_with_lines(verdict.repairs, line_of)]
    return Verdict(verdict.value, _with_lines(verdict.errors, line_of), [], repairs, line_of)


def _judge_value(contract: Contract, value: object, repairer: Repairer) -> Verdict:
    errors = check(contract, value)
    if errors and (repairer.repair or repairer.nulls):
        try:
            value = repairer.mended(value)
        except ParseError as unreadable:
            return Verdict.refusal(unreadable.code, unreadable.reason)
        errors = check(contract, value)
    return Verdict(None if errors else value, errors, [], shortlist(repairer.repairs))


def _judge_markdown(contract: Contract, text: str) -> Verdict:
    # By name, because the package of a registry without documents has neither this nor markdown-it.
    reading = import_module(".markdown", __package__).read_document(contract, text)
    value = None if reading.errors else reading.value
    return Verdict(value, list(reading.errors), list(reading.warnings), [], reading.line_of)


def _worded(unreadable: ParseError, text: str) -> Fault:
    fault = PendingFault(unreadable.code, lambda: unreadable.reason, unreadable.steps).worded()
    if unreadable.offset is not None:
        fault["line"] = line_at(text, unreadable.offset)
        fault["message"] += f" (column {column_at(text, unreadable.offset)})"
    return fault


def _comma_repairs(offsets: list[int], text: str) -> list[Fault]:
    repairs = shortlist(PendingFault("trailing_comma", lambda: "dropped a trailing comma") for _ in offsets)
    for repair, offset in zip(repairs, offsets[:LISTED_FAULTS], strict=False):
        repair["line"] = line_at(text, offset)
    return repairs


def _with_lines(faults: Iterable[Fault], line_of: Callable[[str], int | None]) -> list[Fault]:
    return [{**fault, "line": line} if (line := line_of(fault["path"])) else fault for fault in faults]

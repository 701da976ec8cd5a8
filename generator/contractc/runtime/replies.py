"""A reply's way to its verdict: read it, repair it if asked, check it, and weigh its quality."""

import re
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any, NamedTuple

from .check.checker import check
from .check.conversion import Converter
from .core.contract import Contract
from .core.faults import Fault, PendingFault, shortlist
from .core.limits import LISTED_FAULTS, TOO_LARGE, is_too_large
from .core.pointers import Steps
from .core.profiles import encoding_of
from .core.tables import RESULT
from .json.decoding import ParseError
from .json.extraction import extract, is_json
from .json.positions import column_at, line_at, line_finder
from .json.reasoning import without_reasoning

_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*+m")


class Verdict(NamedTuple):
    value: Any  # None unless `ok`; what is inside, for a wrapped reply
    errors: list[Fault]
    warnings: list[Fault]
    repairs: list[Fault]
    line_of: Callable[[str], int | None] = lambda path: None  # from a JSON Pointer, where that is known
    wrapper: Steps = ()  # the key that a repair took off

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
    encoding_of(profile)  # an unknown profile is the caller's mistake, whatever the reply
    if isinstance(reply, str | bytes):
        verdict = _judge_text(contract, reply, repair, profile)
    else:
        verdict = judge_value(contract, reply, repair=repair, profile=profile)
    if not (quality and verdict.ok):
        return verdict
    from .check.quality import quality_warnings

    return verdict.plus(warnings=quality_warnings(contract, verdict.value))


def judge_value(contract: Contract, value: Any, *, repair: bool = False, profile: str = "direct") -> Verdict:
    """For decoded JSON, even a string."""
    encoding = encoding_of(profile)
    is_plain = not any(encoding) and "has_defaults" not in contract.tables
    errors = check(contract, value) if is_plain or repair else []
    if is_plain and not (errors and repair):
        return Verdict(None if errors else _inside(contract, value), errors, [], [])
    must_repair = bool(errors)
    verdict = _judge_converted(contract, value, Converter(contract, encoding, repair=must_repair))
    if verdict.ok or "has_defaults" not in contract.tables:
        return verdict
    # Messages must speak of what was sent, or a misspelt key would be told that its field is there already.
    as_sent = _judge_converted(contract, value, Converter(contract, encoding, repair=must_repair, fill=False))
    return verdict if as_sent.ok else as_sent


def _judge_converted(contract: Contract, value: Any, converter: Converter) -> Verdict:
    try:
        value = converter.converted(value)
    except ParseError as error:
        return Verdict.refusal(error.code, error.reason)
    errors = [*shortlist(converter.faults), *check(contract, value)]
    inside = None if errors else _inside(contract, value)
    return Verdict(inside, errors, [], shortlist(converter.repairs), wrapper=converter.wrapper)


def _inside(contract: Contract, reply: Any) -> Any:
    return reply[RESULT] if contract.is_wrapped else reply


def judge_passed_on(contract: Contract, reply: object) -> Verdict:
    """For a reply as it was sent or as `parse` gave it, which differ when it is wrapped."""
    verdict = judge(contract, reply, quality=False)
    if verdict.ok or not contract.is_wrapped:
        return verdict
    bare = judge_value(contract.unwrapped, reply)
    is_as_sent = isinstance(reply, str | bytes) or (isinstance(reply, dict) and RESULT in reply)
    return verdict if is_as_sent and not bare.ok else bare


def _judge_text(contract: Contract, reply: str | bytes, repair: bool, profile: str) -> Verdict:
    if is_too_large(reply):
        return Verdict.refusal("too_large", TOO_LARGE)
    try:
        text = reply.decode("utf-8-sig") if isinstance(reply, bytes) else reply.removeprefix("\ufeff")
    except UnicodeDecodeError:
        return Verdict.refusal("unreadable", "the reply is not UTF-8; save it as UTF-8")
    text = _TERMINAL_COLOUR.sub("", text) if "\x1b" in text else text
    try:
        text = without_reasoning(text)
        if "document" in contract.root and not is_json(text):
            return _judge_markdown(contract, text)
        found = extract(contract, text, repair=repair)
    except ParseError as error:
        return Verdict(None, [_worded(error, text)], [], [])
    verdict = judge_value(contract, found.value, repair=repair, profile=profile)
    line_of = line_finder(text, found.start, found.source, inside=verdict.wrapper)
    if not (verdict.errors or verdict.repairs or found.dropped_commas):
        return Verdict(verdict.value, [], [], [], line_of)
    repairs = [*_comma_repairs(found.dropped_commas, text), *_with_lines(verdict.repairs, line_of)]
    return Verdict(verdict.value, _with_lines(verdict.errors, line_of), [], repairs, line_of)


def _judge_markdown(contract: Contract, text: str) -> Verdict:
    # By name, because the package of a registry without documents has neither this nor markdown-it.
    reading = import_module(".markdown", __package__).read_document(contract, text)
    value = None if reading.errors else Converter(contract).converted(reading.value)
    return Verdict(value, list(reading.errors), list(reading.warnings), [], reading.line_of)


def _worded(error: ParseError, text: str) -> Fault:
    fault = PendingFault(error.code, lambda: error.reason, error.steps).worded()
    if error.offset is not None:
        fault["line"] = line_at(text, error.offset)
        fault["message"] += f" (column {column_at(text, error.offset)})"
    return fault


def _comma_repairs(offsets: list[int], text: str) -> list[Fault]:
    repairs = shortlist(PendingFault("trailing_comma", lambda: "dropped a trailing comma") for _ in offsets)
    for repair, offset in zip(repairs, offsets[:LISTED_FAULTS], strict=False):
        repair["line"] = line_at(text, offset)
    return repairs


def _with_lines(faults: Iterable[Fault], line_of: Callable[[str], int | None]) -> list[Fault]:
    return [{**fault, "line": line} if (line := line_of(fault["path"])) else fault for fault in faults]

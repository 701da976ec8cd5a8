"""A reply's way to its verdict: read it, repair it if asked, check it, and weigh its quality."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from .check.checker import check
from .check.conversion import Converter
from .check.defaults import checked_and_filled
from .core.contract import Contract
from .core.faults import Fault, PendingFault, shortlist
from .core.limits import LISTED_FAULTS, TOO_LARGE, is_too_large
from .core.pointers import Steps
from .core.profiles import encoding_of
from .core.shapes import takes_null
from .core.tables import RESULT
from .json.decoding import ParseError
from .json.extraction import find_json, is_json
from .json.positions import column_at, line_at, line_finder
from .json.reasoning import without_reasoning
from .json.repairs import TEXT_REPAIRS, TextRepair

# It gets the whole reply in the contract's own form, before the check, and gives what is to be checked.
Prepare: TypeAlias = Callable[[Any], Any] | None

_TERMINAL_COLOUR = r"\x1b\[[0-9;]*+m"
_NO_REPLY = "there is no reply; the model may have refused or been blocked, so look at what the provider sent"


class Verdict(NamedTuple):
    value: Any  # None unless `ok`; what is inside, for a wrapped reply
    errors: list[Fault]
    warnings: list[Fault]
    repairs: list[Fault]
    line_of: Callable[[str], int | None] = lambda path: None  # from a JSON Pointer, where that is known
    wrapper: Steps = ()  # the key that a repair took off

    @classmethod
    def refusal(cls, code: str, message: str) -> "Verdict":
        """Gives the verdict on a reply that is at fault as a whole."""
        return cls(None, [{"path": "", "code": code, "message": message}], [], [])

    @property
    def ok(self) -> bool:
        return not self.errors

    def plus(self, errors: Iterable[Fault] = (), warnings: Iterable[Fault] = ()) -> "Verdict":
        """Gives the verdict with more faults that were found in its value, each with its line."""
        all_errors = [*self.errors, *_with_lines(errors, self.line_of)]
        all_warnings = [*self.warnings, *_with_lines(warnings, self.line_of)]
        return self._replace(
            value=None if all_errors else self.value, errors=all_errors, warnings=all_warnings
        )


def judge(
    contract: Contract,
    reply: object,
    *,
    repair: bool = False,
    profile: str = "direct",
    quality: bool = True,
    prepare: Prepare = None,
) -> Verdict:
    """Gives the verdict on text, its UTF-8 bytes or decoded JSON. `quality` adds those warnings."""
    encoding_of(profile)  # an unknown profile is the caller's mistake, whatever the reply
    if isinstance(reply, str | bytes):
        verdict = _judge_text(contract, reply, repair, profile, prepare)
    else:
        verdict = _judge_decoded(contract, reply, repair, profile, prepare)
    if not (quality and verdict.ok):
        return verdict
    from .check.quality import quality_warnings

    return verdict.plus(warnings=quality_warnings(contract, verdict.value))


def judge_value(
    contract: Contract, value: Any, *, repair: bool = False, profile: str = "direct", prepare: Prepare = None
) -> Verdict:
    """Gives the verdict on decoded JSON, even if that is a string."""
    encoding = encoding_of(profile)
    if not (repair or any(encoding)):
        return _judge_plain(contract, value, prepare)
    converter = Converter(contract, encoding)
    try:
        plain = converter.converted(value) if any(encoding) else value
        if repair and (converter.faults or check(contract, plain)):
            converter = Converter(contract, encoding, repair=True)
            plain = converter.converted(value)
    except ParseError as error:
        return Verdict.refusal(error.code, error.reason)
    verdict = _judge_plain(contract, plain, prepare)
    errors, repairs = [*shortlist(converter.faults), *verdict.errors], shortlist(converter.repairs)
    return Verdict(None if errors else verdict.value, errors, [], repairs, wrapper=converter.wrapper)


def judge_passed_on(contract: Contract, reply: object) -> Verdict:
    """Gives the verdict on a reply as it was sent or as `parse` gave it, which differ when it is wrapped."""
    verdict = judge(contract, reply, quality=False)
    if verdict.ok or not contract.is_wrapped:
        return verdict
    bare = judge_value(contract.unwrapped, reply)
    is_as_sent = isinstance(reply, str | bytes) or (isinstance(reply, dict) and RESULT in reply)
    return verdict if is_as_sent and not bare.ok else bare


def _judge_plain(contract: Contract, value: Any, prepare: Prepare) -> Verdict:
    """Gives the verdict on a value that is in the contract's own form."""
    value, errors = checked_and_filled(contract, prepare(value) if prepare else value)
    return Verdict(None if errors else value[RESULT] if contract.is_wrapped else value, errors, [], [])


def _judge_decoded(
    contract: Contract, reply: object, repair: bool, profile: str, prepare: Prepare
) -> Verdict:
    if reply is None and not takes_null(contract.root):  # an SDK gives that for a refused request
        return Verdict.refusal("null", _NO_REPLY)
    return judge_value(contract, reply, repair=repair, profile=profile, prepare=prepare)


def _judge_text(
    contract: Contract, reply: str | bytes, repair: bool, profile: str, prepare: Prepare
) -> Verdict:
    if is_too_large(reply):
        return Verdict.refusal("too_large", TOO_LARGE)
    try:
        text = reply.decode("utf-8-sig") if isinstance(reply, bytes) else reply.removeprefix("\ufeff")
    except UnicodeDecodeError:
        return Verdict.refusal("unreadable", "the reply is not UTF-8; save it as UTF-8")
    text = re.sub(_TERMINAL_COLOUR, "", text) if "\x1b" in text else text
    answer = text
    try:
        answer = without_reasoning(text)
        if "document" in contract.root and not is_json(answer):
            return _judge_markdown(contract, answer, prepare)
        value, source = find_json(contract, answer, repair=repair)
        # A tag in a string with slips looks like reasoning, and blanking it would change that string.
        if source.repairs and answer[source.start : source.in_reply(len(source.text))] not in text:
            value, source = find_json(contract, answer, repair=False)
    except ParseError as error:
        return Verdict(None, [_worded(error, answer)], [], [])
    verdict = _judge_decoded(contract, value, repair, profile, prepare)
    line_of = line_finder(source.text, lambda at: line_at(answer, source.in_reply(at)), verdict.wrapper)
    if not (verdict.errors or verdict.repairs or source.repairs):
        return Verdict(verdict.value, [], [], [], line_of)
    repairs = [*_text_repairs(source.repairs, answer), *_with_lines(verdict.repairs, line_of)]
    return Verdict(verdict.value, _with_lines(verdict.errors, line_of), [], repairs, line_of)


def _judge_markdown(contract: Contract, text: str, prepare: Prepare) -> Verdict:
    # By name, because the package of a registry without documents does not have this module.
    reading = import_module(".markdown", __package__).read_document(contract, text)
    verdict = Verdict(None, list(reading.errors), list(reading.warnings), [], reading.line_of)
    if reading.errors:
        return verdict
    value = Converter(contract).converted(reading.value)  # it puts the fields in their declared order
    value, errors = checked_and_filled(contract, prepare(value) if prepare else value)
    return verdict._replace(value=value).plus(errors)


def _worded(error: ParseError, text: str) -> Fault:
    fault = PendingFault(error.code, lambda: error.reason, error.steps).worded()
    if error.offset is not None:
        fault["line"] = line_at(text, error.offset)
        fault["message"] += f" (column {column_at(text, error.offset)})"
    return fault


def _text_repairs(repairs: Sequence[TextRepair], text: str) -> list[Fault]:
    listed = shortlist(PendingFault(one.code, partial(TEXT_REPAIRS.__getitem__, one.code)) for one in repairs)
    for fault, repair in zip(listed, repairs[:LISTED_FAULTS], strict=False):
        fault["line"] = line_at(text, repair.start)
    return listed


def _with_lines(faults: Iterable[Fault], line_of: Callable[[str], int | None]) -> list[Fault]:
    return [{**fault, "line": line} if (line := line_of(fault["path"])) else fault for fault in faults]

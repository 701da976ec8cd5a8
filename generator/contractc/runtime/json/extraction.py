"""The one JSON value in a model's text. When there is any doubt which it is, there is none."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from ..core.contract import Contract
from ..core.limits import MAX_DEPTH
from .decoding import ParseError, decode, is_valid_json
from .leftovers import refuse_leftovers
from .positions import STRING, line_at
from .repairs import JsonSource, repair_text
from .spans import MOST_SPANS, JsonSpan, bracketed_spans, scalar_spans, whole_span

_ENDS_AT_A_FENCE = r"(?i)[^\s\]}`]\s++(?=```json\s*+(?:```\s*+)?\Z)"


class FoundJson(NamedTuple):
    value: Any
    source: JsonSource


def find_json(contract: Contract, text: str, *, repair: bool) -> FoundJson:
    """Gives the value that a reply holds as its answer. Raises ParseError."""
    whole = whole_span(text)
    with contextlib.suppress(ParseError):  # if it was meant as JSON alone, the fault turns up again below
        return FoundJson(decode(whole.text), JsonSource(whole.text, whole.start))
    if ending := re.compile(_ENDS_AT_A_FENCE).search(text, len(text.rstrip()) - 20):
        reason = "the reply is cut off where its JSON should start; send all of it"
        raise ParseError("truncated", reason, ending.end())
    spans = _all_spans(contract, text)
    if spans and not spans[-1].is_closed and spans[-1].end == len(text):
        _read_span(text, spans[-1], repair)  # it raises: whatever came before may have been only an example
    candidates = _candidate_spans(contract, text, spans)
    found = [_read_span(text, span, repair) for span in candidates]
    refuse_leftovers(text, spans, candidates, _own_keys(contract))
    if any(_counts_as_answer(contract, text, *pair) for pair in zip(candidates, found, strict=True)):
        return _the_one(text, found)
    if not candidates and whole.text.startswith(("{", '"', "'")) and not re.match(r"\{\s*+\}", whole.text):
        return _read_span(text, whole, repair)  # a scalar with a slip, or else the decoder says what is wrong
    if spans:
        raise ParseError("no_json", "the reply only quotes JSON; send the answer with no text around it")
    wanted = "one string, in double quotes" if contract.root["kind"] in ("string", "enum") else "one"
    raise ParseError("no_json", f"the reply holds no JSON value; send {wanted}")


def is_json_alone(text: str) -> bool:
    """Tells whether a text is valid JSON and nothing else, bare or in one fence."""
    return is_valid_json(whole_span(text).text)


def is_json(text: str) -> bool:
    """Tells whether a reply that may be markdown is JSON instead, sound or not: bare, or alone in a fence."""
    body = whole_span(text).text
    if re.match(r'\{\s*+(?:"|\Z)', body):
        return not re.search(r"(?m)^ {0,3}#", body)
    return body.startswith("[" * MAX_DEPTH) or is_valid_json(body)


def _all_spans(contract: Contract, text: str) -> list[JsonSpan]:
    spans = _few_spans(bracketed_spans(text))
    # A scalar on a line of its own may be an item, if an object or a list has lines of its own too.
    has_container = any(span.setting == "alone" or "\n" in span.text for span in spans)
    if has_container or contract.root["kind"] in ("record", "list", "map"):
        return spans
    return _few_spans(scalar_spans(text)) or spans


def _few_spans(spans: Iterator[JsonSpan]) -> list[JsonSpan]:
    found = list(islice(spans, MOST_SPANS))
    if next(spans, None):
        raise ParseError("ambiguous", f"the reply holds over {MOST_SPANS:,} JSON values; send only one")
    return found


def _candidate_spans(contract: Contract, text: str, spans: list[JsonSpan]) -> list[JsonSpan]:
    """Gives the spans that may be the answer: those that name a field, and those with lines of their own."""
    # An object in the prose may share a field with the items of a list, and still be no list.
    names = {"[": _any_of(contract.field_names), "{": _own_keys(contract)}
    keys = {bracket: re.compile(rf"""(?<!\w)(?:{one})['"”]?\s*+:""") for bracket, one in names.items()}
    bracketed = (span for span in spans if span.text[0] in keys)
    named = {span for span in bracketed if keys[span.text[0]].search(span.text) and not _is_sketch(span)}
    last = max((span for span in named if span.setting == "alone" or "\n" in span.text), default=None)

    def is_candidate(span: JsonSpan) -> bool:
        if span.setting == "sentence" and not contract.field_names:  # as in `Mine: [5, 6]`
            return text.endswith(": ", 0, span.start)
        if span.setting != "alone" or (contract.unwrapped.record and span.text[0] != "{"):
            return False
        # A fence is quoted code if it is above the answer, or has no label where the answer's has one.
        if not last or span.language is None:
            return True
        return span.start > last.start and (span.language != "" or not last.language)

    return [span for span in spans if span in named or is_candidate(span)]


def _is_sketch(span: JsonSpan) -> bool:
    """Tells whether a span in a sentence only shows a form: `{"findings": [...]}`, or `{"findings": [`."""
    if span.setting == "alone" or len(span.text) >= 200:
        return False
    signs = re.sub(STRING, "0", span.text).rstrip()
    return "..." in signs or "…" in signs or signs.endswith((",", ":", "[", "{"))


def _counts_as_answer(contract: Contract, text: str, span: JsonSpan, found: FoundJson) -> bool:
    """Tells whether a value says enough to be the answer, rather than something that the prose is about."""
    if span.setting == "alone":
        return bool(found.source.text.strip("[]{}, \t\r\n"))
    # "I cannot honestly say {"issues": []}" has the form of a clean result, so only a colon can offer that.
    is_hollow = not re.sub(rf"{STRING}\s*+:", "", found.source.text).strip("[]{}, \t\r\n")
    if is_hollow and not text[max(span.start - 20, 0) : span.start].rstrip("`* \t\r\n").endswith(":"):
        return False
    looks_like_code = span.setting == "quoted" or found.source.repairs
    names = (name for name, is_required in contract.field_names.items() if is_required or not looks_like_code)
    key = rf'(?<!\\)"(?:{_any_of(names)})"\s*+:'
    return span.setting != "code" and bool(re.search(key, found.source.text))


def _read_span(text: str, span: JsonSpan, repair: bool) -> FoundJson:
    # An open span is decoded with what follows, which tells a cut from a slip in a finished reply.
    written = span.text if span.is_closed else text[span.start :]
    source = repair_text(written, span.start) if repair else JsonSource(written, span.start)
    try:
        return FoundJson(decode(source.text), source)
    except ParseError as error:
        error.offset = None if error.offset is None else source.in_reply(error.offset)
        # A stray quote throws the count of brackets off, so the text's end has a say too.
        runs_out = not span.is_closed and span.end == len(text)
        if error.code == "syntax" and runs_out and not whole_span(written).text.endswith(("}", "]")):
            error.reason += "; its brackets never close, so it may be cut off"
        raise


def _the_one(text: str, found: list[FoundJson]) -> FoundJson:
    """Gives the first value, or raises ParseError unless the others equal it."""
    # They are compared as text, since to Python `true` equals `1`.
    expected = json.dumps(found[0].value, sort_keys=True) if found[1:] else ""
    for again in found[1:]:
        if json.dumps(again.value, sort_keys=True) != expected:
            reason = f"this JSON value differs from that on line {line_at(text, found[0].source.start)}"
            raise ParseError("ambiguous", f"{reason}; send only one", again.source.start)
    return max(found, key=lambda one: len(one.source.repairs))  # so that a repair is never unreported


def _own_keys(contract: Contract) -> str:
    """Gives a pattern for the keys that the reply itself may have, if it is an object."""
    is_list = contract.unwrapped.root["kind"] == "list"
    return _any_of(contract.root.get("fields", ()) if is_list else contract.field_names)


def _any_of(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, names)) or "(?!)"

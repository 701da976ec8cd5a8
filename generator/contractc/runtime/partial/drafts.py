"""Finds the answer in a reply that is still arriving. The JavaScript port must give the same value."""

import re
from typing import Any

from ..core.contract import Contract
from ..core.limits import is_too_large
from ..core.profiles import encoding_of
from ..core.tables import RESULT
from .prefixes import NOTHING, PrefixReader
from .shaping import Shaper

_MOST_VALUES_TRIED = 1000
# `parse` can look ahead to tell a mere mention of a tag. Here every tag counts that is not quoted as code.
_REASONING_TAG = r"(?<![`\\])(?:</?(?:think|thinking|thought|reasoning)(?: [^<>/\n]{0,200})?>|\[/?THINK\])"
_VALUE_ON_A_LINE = (
    r'(?<![^\n>\]\ufeff])[ \t]*+(?:`++(?:json)?[ \t]*+)?(?=[-0-9"{]|\[(?!/?THINK)|true|false|null)'
)
_OBJECT_IN_A_SENTENCE = r'(?<!`)(?=\{[ \t\r\n]*+")'
_TAG_OR_VALUE = re.compile(
    f"(?P<tag>{_REASONING_TAG})|(?P<on_a_line>{_VALUE_ON_A_LINE})|{_OBJECT_IN_A_SENTENCE}",
    re.IGNORECASE | re.ASCII,
)


class _PartialDict(dict[str, Any]):
    """The outermost object of a partial value, which `refuse_partial` knows by its class."""


class _PartialList(list[Any]):
    """The outermost list of a partial value."""


def partial_value(contract: Contract, reply: str | bytes | None, profile: str = "direct") -> Any:
    """Gives what has arrived of a reply as plain data, out of its `result`, or None if nothing has."""
    shaper = Shaper(contract, encoding_of(profile))
    if not reply or is_too_large(reply):
        return None
    # Bytes may end inside a character.
    text = reply.decode(errors="ignore") if isinstance(reply, bytes) else reply
    value = _answer_so_far(contract, shaper, text)
    if contract.is_wrapped and value is not NOTHING:
        value = value.get(RESULT)
    if isinstance(value, (dict, list)):
        return _PartialDict(value) if isinstance(value, dict) else _PartialList(value)
    return None if value is NOTHING else value


def refuse_partial(reply: object) -> None:
    """Raises TypeError for a partial value, since the start of a reply may happen to meet its contract."""
    if isinstance(reply, (_PartialDict, _PartialList)):
        raise TypeError("this is a partial value, which is only a draft; pass the whole reply")


def _answer_so_far(contract: Contract, shaper: Shaper, text: str) -> Any:
    """Gives the first value outside reasoning that has anything of the contract's in it."""
    answer, open_tags = NOTHING, list[str]()
    at = prose_start = tried = 0
    while tried < _MOST_VALUES_TRIED and (found := _TAG_OR_VALUE.search(text, at)):
        at = found.end()
        if found["tag"]:
            tag = found["tag"].split()[0].strip("<>[]/").lower()
            if found["tag"][1] != "/":
                open_tags += [] if tag in open_tags else [tag]
            elif tag in open_tags[1:]:
                open_tags.remove(tag)
            else:
                # With no opening tag, a chat template wrote it, and all before this was reasoning.
                answer = answer if open_tags else NOTHING
                open_tags, prose_start = [], at
        elif open_tags:
            at += 1
        else:
            is_in_document = "document" in contract.root and text.find("#", prose_start, at) != -1
            reader = PrefixReader(text, at)
            sent = reader.read()
            at, tried = max(reader.at, at + 1), tried + 1
            if sent is not NOTHING and not is_in_document and answer in (NOTHING, {}, []):
                shown = shaper.shown(contract.root, sent)
                if shown is not NOTHING and (shown or found["on_a_line"] is not None):
                    answer = shown
    return answer

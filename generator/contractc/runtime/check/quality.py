"""Checks that no schema can state. They judge a valid value, and only ever warn."""

import re
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from ..core.contract import Contract
from ..core.faults import Fault, PendingFault, shortlist
from ..core.fences import FENCE_OPENER
from ..core.shapes import Shape
from ..core.tables import TypeTable
from ..core.wording import counted
from ..records import walk
from .prose import is_quantified, is_specific, sentence_counts

_MOST_WEIGHED = 20_000  # characters of a text; by then its measure is plain
_MOST_WEIGHED_IN_ALL = 1_000_000  # of a reply; a character can take a microsecond or two
_LINTS = {
    "specific": (is_specific, "too vague; name a path, an identifier, a quoted term or a number"),
    "quantified": (is_quantified, "holds no number; say how many"),
}
# A form's placeholder, and what the examples of older prompts hold in place of a text.
_FILLER = r"<(?:string|one line|a file path)(?:[,;. ].*)?>|\.{3,}|path/to/file\.*"
# The tags of a tool call that leaked into a value.
_TOOL_TAG = r"</(?:\w+:)?(?:parameter|invoke|function_calls|tool_call)>\s*\Z|</\w+>\s*<parameter "
_CODE_BLOCK = rf"(?m)^[ \t>]*+(?:{FENCE_OPENER}|diff --git |@@ -[0-9])"


def quality_warnings(contract: Contract, value: Any) -> list[Fault]:
    return shortlist(_warnings(contract, value))


def _warnings(contract: Contract, root: Any) -> Iterator[PendingFault]:
    record = contract.record
    # In markdown, code is an error. As JSON it can only warn, since JavaScript must reach the same verdict.
    bans_code = record is not None and "document" in record and not record["document"].get("code_blocks")
    weighed = 0
    for steps, type_, value in walk(contract, root):
        if type_["kind"] == "record":
            for name, message in _out_of_order(contract.shape(type_, value), value):
                yield PendingFault("at_least", partial(str, message), (*steps, name))
        elif type_["kind"] == "string" and weighed < _MOST_WEIGHED_IN_ALL:
            text = value[:_MOST_WEIGHED]
            if "sentences" in type_ or "lint" in type_:
                weighed += len(text)
            for code, message in _weaknesses(type_, text, bans_code):
                yield PendingFault(code, partial(str, message), steps)


def _weaknesses(type_: TypeTable, text: str, bans_code: bool) -> Iterator[tuple[str, str]]:
    if re.fullmatch(_FILLER, text):
        yield "filler", "this is the prompt's filler; write a real value"
    if "</" in text and re.search(_TOOL_TAG, text):
        yield "filler", "this holds the closing tag of a tool call; send the value alone"
    if "sentences" in type_:
        (least, most), (fewest, greatest) = type_["sentences"], sentence_counts(text)
        if greatest < least or fewest > most:
            wanted = counted(most, "sentence") if least == most else f"{least} to {counted(most, 'sentence')}"
            found = greatest if greatest < least else fewest
            yield "sentences", f"expected {wanted}, got {found:,}{' or more' * (len(text) == _MOST_WEIGHED)}"
    for lint in type_.get("lint", ()):
        passes, advice = _LINTS[lint]
        if not passes(text):
            yield lint, advice
    if bans_code and re.search(_CODE_BLOCK, text):
        yield "code_block", "holds a code block or a diff; say in words what it shows, and where it is"


def _out_of_order(shape: Shape, value: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, field in shape.fields.items():
        floor = field.table.get("at_least", "")
        if None not in (value.get(name), value.get(floor)) and value[name] < value[floor]:
            yield name, f"{value[name]} is less than {floor}, which is {value[floor]}"

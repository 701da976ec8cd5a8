"""The answer in a text that is not just sound JSON: it has prose, several values or a slip."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import islice

from ..core.contract import Contract
from ..core.tables import TypeTable
from .decoding import ParseError, decode, without_trailing_commas
from .fragments import refuse_early_end, refuse_fragments
from .positions import STRING, line_at
from .scanning import bracketed, scalar_lines
from .stretches import Extracted, Stretch, unfenced

_MOST_STRETCHES = 100_000
_ENDS_AT_A_FENCE = re.compile(r"[^\s\]}`]\s++(?=```json\s*+(?:```\s*+)?\Z)", re.IGNORECASE)
_FOOTNOTE_OR_CHECKBOX = re.compile(r"\[(?:[0-9]+| )\]")
_SUBSCRIPT = re.compile(r"[A-Za-z0-9_)\]]\[[^{]*\]")
_FIRST_CHARACTERS = {"record": "{", "map": "{", "list": "[", "string": '"', "boolean": "tf"}


def search(contract: Contract, text: str, whole: Stretch, *, repair: bool) -> Extracted:
    """`whole` is the text less any fence around it. Raises ParseError."""
    candidates = _candidates(contract, text, whole)
    limits = [*(candidate.start for candidate in candidates[1:]), len(text)]
    readings = (_decoded(text, *each, repair=repair) for each in zip(candidates, limits, strict=True))
    chosen = next(readings)
    expected = _canonical(chosen.value) if len(candidates) > 1 else ""
    for again in readings:
        if _canonical(again.value) != expected:
            reason = f"this JSON value differs from that on line {line_at(text, chosen.start)}; send only one"
            raise ParseError("ambiguous", reason, again.start)
        chosen.dropped_commas.extend(again.dropped_commas)
    return chosen


def _candidates(contract: Contract, text: str, whole: Stretch) -> list[Stretch]:
    """What may be the answer. JSON that the prose merely quotes counts only if there is nothing else."""
    if ending := _ENDS_AT_A_FENCE.search(text, len(text.rstrip()) - 20):
        raise ParseError(
            "truncated", "the reply is cut off where its JSON should start; send all of it", ending.end()
        )
    stretches = _few(bracketed(text))
    found = [stretch for stretch in stretches if not _is_punctuation(stretch, text)]
    if contract.root["kind"] not in ("record", "list", "map"):
        found = _scalars_or(found, text)
    if found and not found[-1].is_closed and found[-1].end == len(text):
        return found[-1:]  # whatever came before it may have been only an example
    names = "|".join(map(re.escape, {*contract.field_names, *contract.unwrapped.field_names})) or "(?!)"
    resembles = _resemblance(contract, names)
    found = [stretch for stretch in found if not _is_inside_code(stretch) or resembles(stretch.text)]
    likely = _likely(found, contract, resembles)
    if all(stretch.is_closed for stretch in likely):  # or else that is the fault to report
        refuse_fragments(text, stretches, likely, names)
    if found:
        return likely or found
    if whole.text.startswith(("{", '"')):
        return [whole]  # the decoder will say what is wrong with it
    wanted = "one string, in double quotes" if contract.root["kind"] in ("string", "enum") else "one"
    raise ParseError("no_json", f"the reply holds no JSON value; send {wanted}")


def _few(stretches: Iterator[Stretch]) -> list[Stretch]:
    found = list(islice(stretches, _MOST_STRETCHES))
    if next(stretches, None):
        raise ParseError("ambiguous", f"the reply holds over {_MOST_STRETCHES:,} JSON values; send only one")
    return found


def _scalars_or(containers: list[Stretch], text: str) -> list[Stretch]:
    """A scalar on a line of its own may be an item, if an object or a list has lines of its own too."""
    if any(container.stands_alone or "\n" in container.text for container in containers):
        return containers
    return _few(scalar_lines(text)) or containers


def _is_punctuation(stretch: Stretch, text: str) -> bool:
    """`see [1]`, `- [ ] to do`, `rows[0]` and `string[]`."""
    if stretch.stands_alone or not stretch.is_closed:
        return False
    before = text[stretch.start - 1 : stretch.start]
    return bool(_FOOTNOTE_OR_CHECKBOX.fullmatch(stretch.text) or _SUBSCRIPT.fullmatch(before + stretch.text))


def _likely(found: list[Stretch], contract: Contract, resembles: Callable[[str], object]) -> list[Stretch]:
    """What resembles the answer, and whatever else has lines of its own, unless that is quoted code.

    A JSON fence is taken for a quote only above the answer. Below, that may have been a mere example.
    """
    answers = {each for each in found if resembles(each.text) and (each.stands_alone or not _is_sketch(each))}
    last_answer = max((each.start for each in answers if each.stands_alone or "\n" in each.text), default=-1)
    is_labelled = any(each.language and not each.is_other_language for each in answers)
    roots = contract.root, contract.unwrapped.root

    def is_rival(stretch: Stretch) -> bool:
        is_above = stretch.language is not None and stretch.start < last_answer
        is_quoted = (
            is_above or (answers and stretch.is_other_language) or (is_labelled and stretch.language == "")
        )
        return (
            stretch.stands_alone and not is_quoted and any(_may_start(root, stretch.text) for root in roots)
        )

    return [stretch for stretch in found if stretch in answers or is_rival(stretch)]


def _is_inside_code(stretch: Stretch) -> bool:
    """A value with lines of its own is not, since it may be the answer in a fence with the wrong label."""
    return stretch.is_other_language and not (stretch.is_closed and stretch.stands_alone)


def _resemblance(contract: Contract, names: str) -> Callable[[str], object]:
    """An object resembles the answer if it names one of its fields, and a list if its first item fits."""
    if contract.root["kind"] != "list":
        return re.compile(rf"""(?<!\w)(?:{names})['"”]?\s*+:""").search
    item = contract.type(contract.root["of"])
    return lambda source: source[0] == "[" and _may_start(item, source[1:].lstrip(), also="]")


def _may_start(type_: TypeTable, source: str, also: str = "") -> bool:
    if type_["kind"] in ("any", "nullable", "union"):
        return True
    if type_["kind"] == "enum" and isinstance(type_["values"][0], str):
        return source[:1] in '"' + also
    return source[:1] in _FIRST_CHARACTERS.get(type_["kind"], "-0123456789") + also


def _is_sketch(stretch: Stretch) -> bool:
    """`{"findings": [...]}`, or only its start, `{"findings": [`."""
    if len(stretch.text) >= 200:
        return False
    signs = re.sub(STRING, "0", stretch.text).rstrip()
    return "..." in signs or "…" in signs or (not stretch.is_closed and signs.endswith((",", ":", "[", "{")))


def _decoded(text: str, stretch: Stretch, until: int, *, repair: bool) -> Extracted:
    # An open stretch is decoded with what follows, which tells a cut from a slip in a finished reply.
    source = stretch.text if stretch.is_closed else text[stretch.start :]
    source, commas = without_trailing_commas(source) if repair else (source, [])
    try:
        value = decode(source)
    except ParseError as unreadable:
        if unreadable.offset is not None:
            unreadable.offset += stretch.start
        # A line break in a string throws the count of brackets off, so the text's end has a say too.
        runs_out = not stretch.is_closed and stretch.end == len(text)
        if unreadable.code == "syntax" and runs_out and not unfenced(source).text.endswith(("}", "]")):
            unreadable.reason += "; its brackets never close, so it may be cut off"
        raise
    refuse_early_end(text, stretch, until)
    return Extracted(value, source, stretch.start, [stretch.start + at for at in commas])


def _canonical(value: object) -> str:
    """For comparing: to Python, `true` equals `1`."""
    return json.dumps(value, sort_keys=True)

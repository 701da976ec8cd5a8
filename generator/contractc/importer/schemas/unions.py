"""What tells the members of a union apart."""

import re
from collections.abc import Callable, Iterator
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

from contractc.importer.draft import plain_words
from contractc.importer.schemas.keywords import ANNOTATIONS, Schema, kind_of

Constants: TypeAlias = Callable[[Any], list[Any]]  # the values that a schema lists, if it does

_ONE_LINE = re.compile(r"\S([^\n\r\u2028\u2029]*\S)?")
_IN_A_PLAIN_ENUM = ANNOTATIONS | {"type", "enum"}
MOST_COMPARED = 100  # members, since each is compared with each


class Variants(NamedTuple):
    tag: str
    members: dict[str, Schema]  # by the tag's value


def is_name(value: Any) -> bool:
    """Tells whether it can name a field, a variant or a value of an enum."""
    return isinstance(value, str) and bool(_ONE_LINE.fullmatch(value)) and value != "__proto__"


def is_one_enum(members: list[Schema]) -> bool:
    """Tells whether they all list integers, or all list names."""
    if not members or not all("enum" in member for member in members):
        return False
    if len(members) > 1 and not all(map(_IN_A_PLAIN_ENUM.issuperset, members)):
        return False
    values = [value for member in members for value in member["enum"]]
    return all(type(value) is int for value in values) or all(map(is_name, values))


def enums_joined(members: list[Schema]) -> list[list[Schema]]:
    """Gives each member on its own, except that the constants of one kind stay together."""
    groups: dict[Any, list[Schema]] = {}
    for index, member in enumerate(members):
        joins = _IN_A_PLAIN_ENUM.issuperset(member) and is_one_enum([member])
        groups.setdefault(member["type"] if joins else index, []).append(member)
    return list(groups.values())


def as_variants(members: list[Schema], constants: Constants) -> Variants | None:
    """Gives the members by their tag, or None unless they are records with a tag whose values are names."""
    for tag, values in _tags(members, constants) if len(members) > 1 else ():
        if is_name(tag) and all(is_name(name) for own in values for name in own):
            pairs = zip(values, members, strict=True)
            return Variants(tag, {name: member for own, member in pairs for name in own})
    return None


def word_for(member: Schema, members: list[Schema], tagged: Variants | None) -> str:
    """Gives a word to name a member by: its tag's value, the first field that only it has, or its kind."""
    for value, one in tagged.members.items() if tagged else ():
        if one is member and plain_words(value):
            return value
    keys = [*member.get("required", ()), *member.get("properties", ())]
    rivals = [other.get("properties", ()) for other in members[:MOST_COMPARED] if other is not member]
    own = (key for key in keys if not any(key in rival for rival in rivals))
    return str(next(own, keys[0] if keys else kind_of(member).replace("array", "list")))


def may_overlap(members: list[Schema], constants: Constants) -> bool:
    """Tells whether a value may fit two members. It is false only if that is certain not to happen."""
    if all("enum" in member or kind_of(member) == "null" for member in members):
        return not _are_distinct([member.get("enum", [None]) for member in members])
    if any(_tags(members, constants)):
        return False
    pairs = combinations(members, 2)
    return len(members) > MOST_COMPARED or not all(_differ(*pair, constants) for pair in pairs)


def _differ(one: Schema, other: Schema, constants: Constants) -> bool:
    kinds = {kind_of(member).replace("integer", "number") for member in (one, other)}
    if kinds != {"object"}:
        are_enums = "enum" in one and "enum" in other
        return _are_distinct([one["enum"], other["enum"]]) if are_enums else len(kinds - {"any"}) == 2
    lacks = [
        (member, "properties" in member and not member["properties"].keys() >= set(rival.get("required", ())))
        for member, rival in ((one, other), (other, one))
    ]
    return (
        all(lacking for _, lacking in lacks)  # only undeclared keys could make a value fit both
        or any(lacking and member.get("additionalProperties") is False for member, lacking in lacks)
        or any(_tags([one, other], constants))
    )


def _tags(members: list[Schema], constants: Constants) -> Iterator[tuple[str, list[list[Any]]]]:
    """Gives each field that all require and no two give the same value, with each member's values."""
    if members and all(kind_of(member) == "object" for member in members):
        required = set.intersection(*(set(member.get("required", ())) for member in members))
        for tag in filter(required.__contains__, members[0].get("properties", ())):
            values = [constants(member.get("properties", {}).get(tag, True)) for member in members]
            if all(values) and _are_distinct(values):
                yield tag, values


def _are_distinct(groups: list[list[Any]]) -> bool:
    values = [repr(value) for group in groups for value in group]
    return len(set(values)) == len(values)

"""When a field must be there, or may be."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

from contractc.json_text import compact

Choice: TypeAlias = str | int  # a value of an enum


class Test(NamedTuple):
    """Holds when `field` is present and not null and, if `values` is given, has one of them."""

    field: str
    values: tuple[Choice, ...] | None = None


class Condition(NamedTuple):
    """`required`: `field` is present when every test holds. `only`: it is absent unless they all do."""

    effect: Literal["required", "only"]
    field: str
    when: tuple[Test, ...]


def when_words(tests: Iterable[Test], spell: Callable[[str], str] = str, present: str = "present") -> str:
    """Gives tests in words, as `status is "PARTIAL" or "BLOCKED" and note is present`.

    `spell` writes a name.
    """
    return " and ".join(f"{spell(name)} is {either(values) if values else present}" for name, values in tests)


def either(values: Iterable[Choice]) -> str:
    *others, last = map(compact, values)
    return f"{', '.join(others)} or {last}" if others else last

"""Decides whether an accepted answer has a task's facts. Every approach is scored by this one rule."""

from typing import Any


def has_facts(answer: Any, facts: Any) -> bool:
    """Tells whether the answer agrees with the facts. A field that the facts do not name may hold anything.

    A text must contain the expected one, in any case. A list must have just the expected items, in any order.
    Null stands for a value that the text does not give, so the answer must leave it out or null.
    """
    match facts:
        case {"between": [least, most]}:
            return isinstance(answer, int | float) and least <= answer <= most
        case dict():
            return isinstance(answer, dict) and all(
                has_facts(_value_at(answer, key), facts[key]) for key in facts
            )
        case list():
            is_as_long = isinstance(answer, list) and len(answer) == len(facts)
            return is_as_long and all(any(has_facts(item, fact) for item in answer) for fact in facts)
        case str():
            return isinstance(answer, str) and _folded(facts) in _folded(answer)
        case _:
            return bool(answer == facts)


def _value_at(answer: dict[str, Any], key: str) -> Any:
    """Gives the value of a key. The model chooses the keys of a map, so `Apples` will do for `apple`."""
    spellings = {own.casefold().removesuffix("s"): value for own, value in answer.items()}
    return answer.get(key, spellings.get(key))


def _folded(text: str) -> str:
    """Gives the text in one spelling. BAML names the value `CHANGES REQUIRED` with an underscore."""
    return text.casefold().replace("_", " ")

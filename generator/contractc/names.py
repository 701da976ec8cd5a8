"""The spellings of a registry name in headings and in generated code."""

import re
from functools import lru_cache

_WORD_BREAK = re.compile(r"[\W_]+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


def words(name: str) -> list[str]:
    return [word for word in _WORD_BREAK.split(name) if word]


def snake_case(name: str) -> str:
    return "_".join(words(name)).lower()


def constant_case(name: str) -> str:
    return snake_case(name).upper()


def kebab_case(name: str) -> str:
    return "-".join(words(name)).lower()


def title_case(name: str) -> str:
    return " ".join(word[0].upper() + word[1:] for word in words(name))


@lru_cache(maxsize=4096)  # each name is asked for by several targets
def pascal_case(name: str) -> str:
    """Capitals inside a word stay (`HTTPError`), unless the name is all capitals (`NEEDS WORK`)."""
    return title_case(name.lower() if name.isupper() and len(words(name)) > 1 else name).replace(" ", "")


def prefixed(qualifier: str, class_name: str) -> str:
    """Gives a class name with a qualifier, as `BugFinding`, or `Finding404` if that starts with a digit."""
    prefix = "".join(letter for letter in pascal_case(qualifier) if f"_{letter}".isidentifier())
    return prefix + class_name if prefix.isidentifier() else class_name + prefix

"""Phrases that many messages share."""

import json
from collections.abc import Collection, Iterable

# What a value of each kind is called, where its table has no `expected`.
KINDS = {
    "string": "a string",
    "integer": "an integer",
    "number": "a number",
    "boolean": "true or false",
    "any": "a JSON value",
    "list": "a list",
    "map": "an object",
    "record": "an object",
}


def quoted(text: str) -> str:
    """Gives the text in quotes, short and on one line. What cannot be seen or encoded is escaped."""
    literal = json.dumps(text if len(text) <= 80 else text[:77] + "...", ensure_ascii=False)
    if literal.isprintable():
        return literal
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in literal)


def counted(number: float, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Iterable[str], conjunction: str = "and", most: int = 12) -> str:
    """Gives `a, b and c`, cut short when there are many."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1} more"]
    return f"{', '.join(names[:-1])} {conjunction} {names[-1]}" if len(names) > 1 else "".join(names)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """Gives the known name that `name` is most likely a misspelling of."""
    import difflib  # only a failure pays for it

    folded = {candidate.casefold(): candidate for candidate in known}
    matches = difflib.get_close_matches(name[:200].casefold(), folded, n=1)
    return folded[matches[0]] if matches else None


def unknown(kind: str, name: str, known: Collection[str]) -> str:
    """Gives the message for an unknown name, with the nearest known one or else the choices."""
    if meant := nearest(name, known):
        return f"unknown {kind} {quoted(name)}; did you mean {quoted(meant)}?"
    choices = f"expected {listed(map(quoted, known), 'or')}" if known else "none is declared"
    return f"unknown {kind} {quoted(name)}; {choices}"

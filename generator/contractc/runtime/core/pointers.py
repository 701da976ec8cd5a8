"""Places inside a value: as steps, as a JSON Pointer, and as a person writes them."""

import re
from typing import TypeAlias

from .wording import quoted

Steps: TypeAlias = tuple[str | int, ...]

_PLAIN_KEY = re.compile(r"[\w-]{1,80}")


def pointer(steps: Steps) -> str:
    """Gives the JSON Pointer, such as `/findings/3/title`."""
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in steps)


def keys_of(path: str) -> list[str]:
    """Gives a pointer's steps, all as text."""
    return [key.replace("~1", "/").replace("~0", "~") for key in path.split("/")[1:]]


def steps_of(path: str) -> Steps:
    """Gives a pointer's steps. It cannot say whether digits are an index, so they are taken for one."""
    return tuple(int(key) if re.fullmatch("0|[1-9][0-9]{0,8}", key) else key for key in keys_of(path))


def place(steps: Steps) -> str:
    """Gives the place as a person writes it, such as `findings[3].title`."""
    return "".join(map(_accessor, steps)).removeprefix(".")


def _accessor(step: str | int) -> str:
    if isinstance(step, int):
        return f"[{step}]"
    return f".{step}" if _PLAIN_KEY.fullmatch(step) else f"[{quoted(step)}]"


def without_indexes(steps: Steps) -> tuple[str | None, ...]:
    """Gives steps that are equal for the same field of different items."""
    return tuple(None if isinstance(step, int) else step for step in steps)

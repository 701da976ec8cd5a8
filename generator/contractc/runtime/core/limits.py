"""The bounds that keep any reply quick to judge and its verdict short."""

from collections.abc import Iterable
from itertools import chain

MAX_REPLY_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 64  # objects and lists inside one another
MAX_SAFE_NUMBER = 2**53 - 1  # beyond it, JavaScript cannot tell neighbouring integers apart

LISTED_FAULTS = 100  # the first this many are all listed
MAX_LISTED_FAULTS = 150  # then only those of a kind not listed yet, up to this many in all
MAX_COUNTED_FAULTS = 10_000  # the search ends here
MAX_REPAIRED_VALUES = 500_000  # repair visits every value, where the checker stops early

TOO_LARGE = f"the reply is larger than the limit of {MAX_REPLY_BYTES >> 20} MB"
TOO_MANY_REPAIRS = f"repair stops at the limit of {MAX_REPAIRED_VALUES:,} values"
TOO_DEEP = f"the reply is nested deeper than the limit of {MAX_DEPTH} levels"


def is_too_large(reply: str | bytes) -> bool:
    if isinstance(reply, str) and len(reply) <= MAX_REPLY_BYTES < 4 * len(reply):
        reply = reply.encode(errors="replace")
    return len(reply) > MAX_REPLY_BYTES


def is_too_deep(value: object) -> bool:
    """Tells whether a value is nested too deep. It takes each container once, so a cycle is safe."""
    level: Iterable[object] = [value]
    for _ in range(MAX_DEPTH):
        containers = {id(each): each for each in level if isinstance(each, (dict, list)) and each}.values()
        if not containers:
            return False
        level = chain.from_iterable(each.values() if isinstance(each, dict) else each for each in containers)
    return any(isinstance(each, (dict, list)) for each in level)

"""The order of the definitions in a module, where some of them refer to one another in a circle."""

from collections.abc import Iterable, Mapping


def cycles(uses: Mapping[str, Iterable[str]]) -> list[list[str]]:
    """Gives the names in groups that use one another, each group after those that it uses.

    These are the graph's strongly connected components, so a name on no cycle is a group of its own.
    """
    groups: list[list[str]] = []
    unseen = set(uses)
    waiting: dict[str, int] = {}  # the names that are seen but in no group yet, with their positions

    def visit(name: str) -> int:
        """Gives the position of the earliest waiting name that this one leads back to."""
        unseen.remove(name)
        earliest = position = waiting[name] = len(waiting)
        for used in uses[name]:
            earliest = min(earliest, visit(used) if used in unseen else waiting.get(used, earliest))
        if earliest == position:
            groups.append([waiting.popitem()[0] for _ in range(len(waiting) - position)][::-1])
        return earliest

    for name in uses:
        if name in unseen:
            visit(name)
    return groups

"""From a header to its values."""

from typing import Any, NamedTuple

from contractc import yaml12
from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.workspace.frontmatter.entries import KeyLines, entries_in
from contractc.workspace.frontmatter.recovery import recover


class Frontmatter(NamedTuple):
    values: dict[str, Any]
    entries: list[KeyLines]
    recovered_from: Diagnostic | None = None  # why it is not valid YAML

    def place_of(self, key: str) -> Location:
        return next((entry for entry in self.entries if entry.key == key), self.entries[0]).at


def read(header: str, path: str) -> Frontmatter:
    """Reads valid YAML, or else what its author meant. Raises CommandError where that would take a guess."""
    above, _, rest = header.partition("---")
    source = rest[rest.index("\n") + 1 : rest.rindex("---")]
    top = Location(path, above.count("\n") + 2)

    try:
        values = _valid_values(source, top)
    except CommandError as fault:
        return Frontmatter(*recover(source, top), recovered_from=fault.diagnostics[0])
    return Frontmatter(values, entries_in(source, top))


def _valid_values(source: str, top: Location) -> dict[str, Any]:
    problems = Problems()
    node = yaml12.compose("\n" * (top.line - 1) + source, top.path, problems)
    problems.raise_errors()
    if node and not isinstance(node.value, dict):
        raise CommandError.because("expected `key: value`", node.at)
    return node.value if node else {}

"""Errors and warnings that point at the user's own files."""

from collections.abc import Collection, Iterable
from typing import Literal, NamedTuple

_MOST_ERRORS = 100  # each costs a search for a suggestion, and nobody reads further


class Location(NamedTuple):
    """A place in a file. `path` is relative to the registry's folder; line 0 means the whole file."""

    path: str
    line: int = 0
    column: int = 1
    source_line: str = ""

    def seen_from(self, here: "Location") -> str:
        """Gives this place for a message that stands at `here`, as `line 3` or `line 3 of types.yaml`."""
        return f"line {self.line}" + (f" of {self.path}" if self.path != here.path else "")


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    message: str
    at: Location | None = None
    code: str = ""  # of a warning, by which a registry can ignore it


class CommandError(Exception):
    """The command cannot answer. The command line prints the diagnostics and exits 2."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__("\n".join(diagnostic.message for diagnostic in self.diagnostics))

    @classmethod
    def because(cls, message: str, at: Location | None = None) -> "CommandError":
        return cls([Diagnostic("error", message, at)])


class Problems:
    """Gathers diagnostics, so that one run reports them all, each once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self._errors: set[Diagnostic] = set()
        self.ignored: Collection[str] = ()  # the codes of warnings

    def error(self, at: Location | None, message: str) -> None:
        self._errors.add(error := Diagnostic("error", message, at))
        self._found[error] = None
        if len(self._errors) == _MOST_ERRORS:
            stop = Diagnostic("error", f"stopping at {_MOST_ERRORS} errors; mend these, and run again")
            raise CommandError([*self.diagnostics, stop])

    def warn(self, at: Location | None, code: str, message: str) -> None:
        if code not in self.ignored:
            self._found[Diagnostic("warning", message, at, code)] = None

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found.update(dict.fromkeys(diagnostics))

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda diagnostic: diagnostic.at or Location(""))

    def raise_errors(self) -> None:
        if any(diagnostic.severity == "error" for diagnostic in self._found):
            raise CommandError(self.diagnostics)

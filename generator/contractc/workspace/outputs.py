"""What the targets hand to the workspace. Paths are POSIX, from the registry's folder; text has LF."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from contractc.diagnostics import Location

SyntaxName: TypeAlias = Literal["markdown", "javascript", "text"]
# The text for the region of a name, or None for a name that is not its own. It may raise CommandError.
RegionText: TypeAlias = Callable[[str], str | None]


class File(NamedTuple):
    """A file that is generated whole."""

    path: str
    text: str
    at: Location  # what in the registry asks for it
    has_own_layout: bool = False  # JSON or frontmatter that a template has laid out, and not our printers
    gives_way: bool = False  # to a file of the user's in the same place
    source: str = "its source"  # where an edit to the file belongs


class Managed(NamedTuple):
    """A hand-written file, of which only the frontmatter and the marked regions are generated.

    Several may name one file, each with regions of its own.
    """

    path: str
    syntax: SyntaxName
    regions: Mapping[str, str]  # added to the file where it lacks them
    at: Location
    frontmatter: Mapping[str, Any] | None = None
    max_characters: int | None = None  # the host's limit on the whole file
    typed: Mapping[str, str] = {}  # regions whose markers the author must have typed
    on_demand: RegionText | None = None  # for any other region that the author typed
    is_optional: bool = False  # it counts only while the file has the `typed` regions that we once filled


class Entries(NamedTuple):
    """Entries of ours in the lists of a JSON file that also holds the user's. It is made if it is missing."""

    path: str
    value: Mapping[str, Any]  # objects that lead to lists, whose items are objects
    mark: str  # a text that every entry of ours holds, and no other entry does
    at: Location


Output: TypeAlias = File | Managed | Entries

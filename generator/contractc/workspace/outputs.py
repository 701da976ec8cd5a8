"""What the targets hand to the workspace. Paths are POSIX, from the registry's folder; text has LF."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from contractc.diagnostics import Location


class File(NamedTuple):
    """A file that is generated whole."""

    path: str
    text: str
    at: Location  # what in the registry asks for it


class Managed(NamedTuple):
    """A hand-written file, of which only the frontmatter and the marked regions are generated."""

    path: str
    syntax: Literal["markdown", "javascript"]
    regions: Mapping[str, str]
    at: Location
    frontmatter: Mapping[str, Any] | None = None
    max_characters: int | None = None  # the host's limit on the whole file


Output: TypeAlias = File | Managed

"""The committed record of which files are ours. docs/reference/ownership.md gives its format."""

import posixpath
import re
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Literal, NamedTuple, TypeAlias, get_args
from urllib.parse import quote, unquote

from contractc.diagnostics import CommandError, Diagnostic, Location
from contractc.workspace.checksums import SUM_PATTERN
from contractc.workspace.conflicts import hunks
from contractc.workspace.disk import Disk, text_of
from contractc.workspace.outputs import SyntaxName

# Of a named claim: a region that its author named, and the mark or the sum of our entries in a JSON file.
Kind: TypeAlias = Literal["region", "mark", "entry"]

_VERSION = 1
_HEAD = f"""contractc manifest {_VERSION}
# The files that `contractc generate` owns or manages. Commit this file; do not edit it.
# After a merge, leave any conflict here as it is and run `contractc generate`.
"""
_VERSION_LINE = re.compile(r"contractc manifest ([1-9][0-9]{0,8})")
_SUM = re.compile(SUM_PATTERN)
_CLAIM = rf"(?:{SUM_PATTERN}|{'|'.join(get_args(SyntaxName))}|(?:{'|'.join(get_args(Kind))})=[^\s,]+)"
_ENTRY = re.compile(rf"({_CLAIM}(?:,{_CLAIM})*) ([^\x00-\x1f\ud800-\udfff]+)")

# For each path, the sums of the texts that we wrote there or, for a hand-written file, its syntax
# and its named claims.
Claims: TypeAlias = Mapping[str, Set[str]]


class Manifest(NamedTuple):
    path: str
    content: bytes | None
    claims: Claims
    disputed: Set[str]  # the paths on which the two sides of a merge disagree
    damage: Diagnostic | None


def manifest_path(registry_file: str) -> str:
    return f"{registry_file}.manifest.txt"


def named_claims(kind: Kind, names: Iterable[str]) -> set[str]:
    return {f"{kind}={quote(name, safe=':/')}" for name in names}


def names_in(claims: Set[str], kind: Kind) -> set[str]:
    return {unquote(claim.partition("=")[2]) for claim in claims if claim.startswith(f"{kind}=")}


def sums_in(claims: Set[str]) -> set[str]:
    return {claim for claim in claims if _SUM.fullmatch(claim)}


def generated_files(read: Callable[[str], str], registry_file: str) -> set[str]:
    """Gives the files that the registry's manifest lists as generated whole. `read` may raise OSError."""
    try:
        lines = read(manifest_path(registry_file)).split("\n")
    except OSError:
        return set()
    entries = (_ENTRY.fullmatch(line.rstrip(" \t")) for line in lines)
    return {entry[2] for entry in entries if entry and sums_in(set(entry[1].split(",")))}


def format_manifest(claims: Claims) -> str:
    """Gives the manifest's text.

    Git sees a conflict in changes to adjacent lines, so a blank one keeps the entries apart.
    """
    return _HEAD + "".join(f"\n{','.join(sorted(claims[path]))} {path}\n" for path in sorted(claims))


def read_manifest(path: str, disk: Disk) -> Manifest:
    """Gives every entry that can be read and trusted, from both sides of any conflict."""
    if (content := disk.read(path)) is None:
        return Manifest(path, None, {}, set(), None)
    lines = [line.rstrip(" \t") for line in text_of(content).split("\n")]
    in_conflict = {index for hunk in hunks(lines) for index in hunk.whole}
    claims: dict[str, set[str]] = {}
    disputed = set()
    faults = {} if _has_known_version(lines, path) else {0: f'it must start "contractc manifest {_VERSION}"'}
    for index, line in enumerate(lines):
        if entry := _ENTRY.fullmatch(line):
            file = posixpath.normpath(entry[2])
            if outside := disk.why_outside(file):
                faults[index] = f"{file} {outside.partition(';')[0]}"
                continue
            if file in claims or index in in_conflict:
                disputed.add(file)
            claims.setdefault(file, set()).update(entry[1].split(","))
        elif line and line[0] != "#" and index not in in_conflict and not _VERSION_LINE.fullmatch(line):
            faults.setdefault(index, "this line is no entry")
    return Manifest(path, content, claims, disputed, _damage(faults, lines, path))


def _has_known_version(lines: list[str], path: str) -> bool:
    """Tells whether the manifest names its version, unless a conflict hides that.

    Raises if the version is too new.
    """
    versions = [int(match[1]) for line in lines if (match := _VERSION_LINE.fullmatch(line))]
    if max(versions, default=0) > _VERSION:
        raise CommandError.because(
            f"this manifest has version {max(versions)}, too new for this release; upgrade contractc",
            Location(path),
        )
    return bool(versions) or bool(hunks(lines))


def _damage(faults: Mapping[int, str], lines: list[str], path: str) -> Diagnostic | None:
    if not faults:
        return None
    index = min(faults)
    message = f"the manifest is damaged: {faults[index]}; restore it from git"
    return Diagnostic("error", message, Location(path, index + 1, 1, lines[index]))

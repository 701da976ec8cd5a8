"""Compares the outputs with the disk, and finds every change and every objection before the first write."""

import posixpath
from collections.abc import Mapping, Sequence, Set
from functools import cached_property
from typing import NamedTuple

from contractc import ir
from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.workspace.changes import FileChange
from contractc.workspace.checksums import checksum, is_unedited, with_lf
from contractc.workspace.clashes import folded, report_clashes
from contractc.workspace.disk import Disk, text_of
from contractc.workspace.git import git
from contractc.workspace.managed import Context, refresh, syntax_of
from contractc.workspace.manifest import (
    Manifest,
    format_manifest,
    manifest_path,
    parse_manifest,
    region_claims,
    regions_in,
    sums_in,
)
from contractc.workspace.outputs import File, Managed, Output
from contractc.workspace.regions.markers import SYNTAXES

_FOREIGN = "contractc did not write this file; move it, or give the target another `path`"
_EDITED = "this generated file was edited by hand; make the change in its source"
_EDITED_LEFTOVER = "this file is no longer generated, but it was edited by hand; move or delete it"


class Plan(NamedTuple):
    changes: list[FileChange]
    manifest: FileChange  # its `old` is its `new` when it is up to date
    interim_manifest: bytes  # claims both the old and the new text of each file, for as long as we write
    dropped: list[str]  # the paths that the manifest stops listing
    texts: dict[str, str]  # what each output holds afterwards, with LF

    @property
    def all_changes(self) -> list[FileChange]:
        return self.changes + [self.manifest] * (self.manifest.old != self.manifest.new)


def make_plan(
    outputs: Sequence[Output],
    registry: ir.Registry,
    sources: Mapping[str, str],
    disk: Disk,
    problems: Problems,
) -> Plan:
    outputs = [output._replace(path=posixpath.normpath(output.path)) for output in outputs]
    path = manifest_path(registry.file_name)
    report_clashes(
        [File(path, "", Location(registry.file_name)), *outputs], registry, sources, disk, problems
    )
    problems.raise_errors()

    planner = _Planner(disk, problems, path, sources)
    dropped = planner.drop_all_but([output.path for output in outputs])
    by_file: dict[str, list[Managed]] = {}
    for output in outputs:
        if isinstance(output, Managed):
            by_file.setdefault(output.path, []).append(output)
    for output in outputs:
        if isinstance(output, File):
            planner.own(output)
        elif output.path in by_file:
            planner.manage(*by_file.pop(output.path))
    problems.raise_errors()
    return planner.finish(dropped)


class _Planner:
    def __init__(
        self, disk: Disk, problems: Problems, manifest_path: str, sources: Mapping[str, str]
    ) -> None:
        self._disk = disk
        self._problems = problems
        self._path = manifest_path
        self._sources = sources
        self._content = disk.read(manifest_path)
        self._manifest = (
            Manifest({}, set(), None)
            if self._content is None
            else parse_manifest(text_of(self._content), manifest_path, disk)
        )
        self._earlier = dict(self._manifest.claims)
        self._claims: dict[str, set[str]] = {}
        self._changes: list[FileChange] = []
        self._texts: dict[str, str] = {}

    def own(self, output: File) -> None:
        path, fresh = output.path, with_lf(output.text)
        self._claims[path] = {checksum(fresh)}
        self._texts[path] = fresh
        old, new = self._disk.read(path), fresh.encode()
        if old is None:
            self._changes.append(FileChange(path, "missing", old, new))
        elif old == new or text_of(old) == fresh:
            return
        elif not self._sums(path):
            self._changes.append(FileChange(path, "foreign", old, new, _objection(path, _FOREIGN)))
        elif self._is_unedited(path, old):
            self._changes.append(FileChange(path, "stale", old, new))
        else:
            self._changes.append(FileChange(path, "edited", old, new, _objection(path, _EDITED)))

    def manage(self, output: Managed, *others: Managed) -> None:
        earlier = regions_in(self._earlier.get(output.path, set()))
        if not (change := self._refreshed(output, Context(others, earlier))):
            return
        self._claims[output.path] = {syntax_of([output, *others]), *region_claims(change.regions)}
        if self._sources.get(output.path) not in (None, text_of(change.old or b"")):
            self._problems.error(Location(output.path), "it was saved while contractc ran; run it again")
        self._texts[output.path] = text_of(change.new or b"")
        if change.new != change.old:
            self._changes.append(change)

    def drop_all_but(self, paths: Sequence[str]) -> list[str]:
        """Plans the end of each file that the manifest lists and the registry no longer asks for."""
        dropped = sorted(self._earlier.keys() - set(paths))
        if not dropped:
            return []
        # Through a link, or on a disk that ignores case, a file that is in use may go by an old name.
        in_use = {folded(self._disk.real(path)): path for path in (self._path, *self._sources, *paths)}
        for path in dropped:
            real = self._disk.real(path)
            if not real.is_file():
                continue
            twin = in_use.get(folded(real))
            if twin and self._disk.real(twin).exists() and real.samefile(self._disk.real(twin)):
                self._earlier.setdefault(twin, self._earlier[path])
            else:
                self._drop(path)
        return dropped

    def finish(self, dropped: list[str]) -> Plan:
        # A replaceable text gets its own sum, since it may be a merge that matches no earlier one.
        interim = {path: set(claims) for path, claims in self._manifest.claims.items()}
        for path, claims in self._claims.items():
            interim[path] = claims | region_claims(regions_in(self._earlier.get(path, set())))
        for change in self._changes:
            if change.old is not None and not change.is_hand_written:
                interim[change.path].add(checksum(text_of(change.old)))

        temporaries = self._disk.temporaries([self._path, *interim])
        changes = self._changes + [FileChange(path, "leftover", b"", None) for path in temporaries]
        manifest = self._manifest_change()
        return Plan(changes, manifest, format_manifest(interim).encode(), dropped, self._texts)

    def _drop(self, path: str) -> None:
        claims = self._earlier[path]
        if syntax := next((name for name in SYNTAXES if name in claims), None):
            nothing = Managed(path, syntax, {}, Location(path))
            if (change := self._refreshed(nothing, Context(is_dropped=True))) and change.new != change.old:
                self._changes.append(change._replace(state="leftover"))
        elif not self._disk.is_link(path):  # we make no links, so that one is the user's now
            old = self._disk.read(path) or b""
            objection = () if self._is_unedited(path, old) else _objection(path, _EDITED_LEFTOVER)
            self._changes.append(FileChange(path, "leftover", old, None, objection))

    def _refreshed(self, output: Managed, context: Context) -> FileChange | None:
        try:
            return refresh(output, self._disk.read(output.path) or b"", context)
        except CommandError as refusal:
            self._problems.extend(refusal.diagnostics)
            return None

    def _manifest_change(self) -> FileChange:
        old = self._content
        fresh = self._texts[self._path] = format_manifest(self._claims)
        if old is None:
            return FileChange(self._path, "missing", old, fresh.encode())
        if damage := self._manifest.damage:
            return FileChange(self._path, "edited", old, fresh.encode(), (damage,))
        return FileChange(self._path, "stale", old, old if text_of(old) == fresh else fresh.encode())

    def _sums(self, path: str) -> Set[str]:
        return sums_in(self._earlier.get(path, set()))

    def _is_unedited(self, path: str, content: bytes) -> bool:
        if is_unedited(text_of(content), self._sums(path)):
            return True
        # Git merged the two sides by itself, into a text that neither of them has a sum for.
        is_disputed = path in self._manifest.disputed
        return is_disputed and self._disk.path_of(self._disk.real(path)) in self._as_in_index

    @cached_property
    def _as_in_index(self) -> set[str]:
        """The files that equal what git has staged. Unlike `git diff`, this never rewrites the index."""
        try:
            listing = git(self._disk.folder, "ls-files", "-z", "-t", "--cached", "--modified", "--", ":/")
        except CommandError:
            return set()
        rows = [(row[:1], row[2:]) for row in listing.decode(errors="surrogateescape").split("\0")]
        return {path for tag, path in rows if tag == "H"} - {path for tag, path in rows if tag != "H"}


def _objection(path: str, message: str) -> tuple[Diagnostic, ...]:
    return (Diagnostic("error", message, Location(path)),)

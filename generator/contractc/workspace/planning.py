"""Compares the outputs with the disk, and finds every change and every objection before the first write."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from contractc import ir
from contractc.diagnostics import CommandError, Location, Problems
from contractc.workspace.changes import FileChange
from contractc.workspace.checksums import checksum, matches, with_lf
from contractc.workspace.clashes import folded, report_clashes
from contractc.workspace.disk import Disk, text_of
from contractc.workspace.json_entries import our_part, refresh_entries, sums_of_entries
from contractc.workspace.managed import Context, refresh, syntax_of
from contractc.workspace.manifest import (
    Manifest,
    format_manifest,
    manifest_path,
    named_claims,
    names_in,
    read_manifest,
    sums_in,
)
from contractc.workspace.neighbours import files_of_other_registries
from contractc.workspace.old_names import warn_of_old_names
from contractc.workspace.outputs import Entries, File, Managed, Output
from contractc.workspace.ownership.formatting import in_our_layout, is_as_generated
from contractc.workspace.ownership.history import History
from contractc.workspace.ownership.whole_files import WholeFiles
from contractc.workspace.prose_warnings import (
    warn_of_byte_order_mark,
    warn_of_prompts,
    warn_of_second_sections,
)
from contractc.workspace.regions.markers import SYNTAXES, Syntax
from contractc.workspace.regions.names import is_built_in

_OUR_TRACE = re.compile(rb" sum=[0-9a-f]{12}|`contractc generate`")


class Plan(NamedTuple):
    changes: list[FileChange]
    manifest: FileChange  # its `old` is its `new` when it is up to date
    interim_manifest: bytes  # claims both the old and the new text of each file, for as long as we write
    dropped: list[str]  # the paths that the manifest stops listing
    contents: dict[str, bytes]  # what each output holds afterwards

    @property
    def all_changes(self) -> list[FileChange]:
        return self.changes + [self.manifest] * (self.manifest.old != self.manifest.new)


def make_plan(
    outputs: Sequence[Output],
    registry: ir.Registry,
    sources: Mapping[str, str],
    disk: Disk,
    problems: Problems,
    will_write: bool,
) -> Plan:
    """Gives every change that the outputs need. Raises CommandError if no `--force` could make them."""
    path = manifest_path(registry.file_name)
    manifest = read_manifest(path, disk)
    outputs = [output._replace(path=posixpath.normpath(output.path)) for output in outputs]
    outputs = [output for output in outputs if _is_wanted(output, manifest, disk)]
    report_clashes(
        [File(path, "", Location(registry.file_name)), *outputs], registry, sources, disk, problems
    )
    problems.raise_errors()

    by_file: dict[str, list[Managed]] = {}
    for output in outputs:
        if isinstance(output, Managed):
            by_file.setdefault(output.path, []).append(output)
    managed: dict[str, tuple[str, Syntax]] = {}
    with History(disk, path) as history:
        planner = _Planner(disk, history, problems, manifest, sources)
        dropped = planner.drop_all_but([output.path for output in outputs])
        for output in outputs:
            if isinstance(output, File):
                planner.own(output)
            elif isinstance(output, Entries):
                planner.share(output)
            elif output.path in by_file and (
                change := planner.manage(*by_file.pop(output.path), prettier=registry.prettier)
            ):
                warn_of_second_sections(change, will_write, problems)
                # The text that the user will look at, so that a warning's line is right.
                shown = change.new if will_write else change.old
                managed[output.path] = text_of(shown or b""), SYNTAXES[output.syntax]
    warn_of_prompts(registry, problems)
    warn_of_old_names(registry, managed, problems)
    problems.raise_errors()
    return planner.finish(dropped)


def _is_wanted(output: Output, manifest: Manifest, disk: Disk) -> bool:
    if not (isinstance(output, Managed) and output.is_optional):
        return True
    filled = names_in(manifest.claims.get(output.path, set()), "region")
    return all(
        name in filled and f"contractc:begin {name}" in (disk.text(output.path) or "")
        for name in output.typed
    )


class _Planner:
    def __init__(
        self, disk: Disk, history: History, problems: Problems, manifest: Manifest, sources: Mapping[str, str]
    ) -> None:
        self._disk = disk
        self._history = history
        self._problems = problems
        self._manifest = manifest
        self._path = manifest.path
        self._sources = sources
        self._earlier = dict(self._manifest.claims)
        self._whole_files = WholeFiles(manifest._replace(claims=self._earlier), history)
        self._claims: dict[str, set[str]] = {}
        self._changes: list[FileChange] = []
        self._contents: dict[str, bytes] = {}

    def own(self, output: File) -> None:
        """Plans a file that is generated whole."""
        output = output._replace(text=with_lf(output.text))
        path, old = output.path, self._disk.read(output.path)
        sums = {checksum(output.text)}
        if output.has_own_layout:  # by which a formatted copy is known once it is out of date
            sums.add(checksum(in_our_layout(path, output.text)))
        change = self._whole_files.replacement(output, old, sums)
        if change and change.state == "foreign" and output.gives_way:
            self._contents[path] = old or b""
        else:
            self._record(change or FileChange(path, "stale", old, old), sums)

    def manage(self, output: Managed, *others: Managed, prettier: bool) -> FileChange | None:
        """Plans the regions and the frontmatter of a hand-written file, and gives its change."""
        path = output.path
        if registry := self._other_registry_of(path):
            advice = f"a file can have only one, so take it out of {registry} and generate there first"
            self._problems.error(output.at, f"{path} belongs to another registry; {advice}")
            return None
        earlier = names_in(self._earlier.get(path, set()), "region")
        if not (
            change := self._refreshed(
                output, Context(others, earlier, history=self._history, prettier=prettier)
            )
        ):
            return None
        typed = (name for name in change.regions if not is_built_in(name))
        if self._sources.get(path) not in (None, text_of(change.old or b"")):
            self._problems.error(Location(path), "it was saved while contractc ran; run it again")
        self._record(change, {syntax_of([output, *others]), *named_claims("region", typed)})
        return change

    def share(self, output: Entries) -> None:
        """Plans our entries in a JSON file."""
        if change := self._with_entries(output):
            self._record(
                change, named_claims("mark", [output.mark]) | named_claims("entry", sums_of_entries(output))
            )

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
            earlier = self._earlier.get(path, set())
            kept = (
                earlier if names_in(claims, "mark") else named_claims("region", names_in(earlier, "region"))
            )
            interim[path] = claims | set(kept)
        for change in self._changes:
            if change.old is not None and not change.is_hand_written:
                interim[change.path].add(checksum(text_of(change.old)))

        temporaries = self._disk.temporaries([self._path, *interim])
        changes = self._changes + [FileChange(path, "leftover", b"", None) for path in temporaries]
        manifest = self._manifest_change()
        self._contents[self._path] = manifest.new or b""
        return Plan(changes, manifest, format_manifest(interim).encode(), dropped, self._contents)

    def _record(self, change: FileChange, claims: set[str]) -> None:
        """Notes what a file will hold, and what the manifest will say of it."""
        self._claims[change.path] = claims
        self._contents[change.path] = change.new or b""
        if change.new != change.old:
            self._changes.append(change)
        warn_of_byte_order_mark(change, self._problems)

    def _drop(self, path: str) -> None:
        claims = self._earlier[path]
        if syntax := next((name for name in SYNTAXES if name in claims), None):
            nothing = Managed(path, syntax, {}, Location(path))
            change = self._refreshed(nothing, Context(is_dropped=True, history=self._history))
            if change and change.new != change.old:
                self._changes.append(change._replace(state="leftover"))
        elif marks := names_in(claims, "mark"):
            change = self._with_entries(Entries(path, {}, min(marks), Location(path)))
            if change and change.new != change.old:
                # To remove a link would leave our entries in the file that it leads to.
                emptied = b"{}\n" if self._disk.is_link(path) else None
                self._changes.append(change._replace(state="leftover", new=change.new or emptied))
        elif not self._disk.is_link(path):  # we make no links, so that one is the user's now
            self._changes.append(self._whole_files.removal(path, self._disk.read(path) or b""))

    def _refreshed(self, output: Managed, context: Context) -> FileChange | None:
        try:
            return refresh(output, self._disk.read(output.path) or b"", context)
        except CommandError as refusal:
            self._problems.extend(refusal.diagnostics)
            return None

    def _with_entries(self, output: Entries) -> FileChange | None:
        path, old = output.path, self._disk.read(output.path)
        claims = self._earlier.get(path, set())
        marks = {output.mark, *names_in(claims, "mark")}
        # Release 1.1 generated such a file whole, so its sum is that of our entries alone.
        if is_as_generated(path, text_of(old or b""), sums_in(claims)):
            marks.add("")  # every entry is ours, even if the registry has had another name
        try:
            is_unedited = matches(our_part(old or b"", path, marks), sums_in(claims))
            return refresh_entries(output, old, marks, None if is_unedited else names_in(claims, "entry"))
        except CommandError as refusal:
            self._problems.extend(refusal.diagnostics)
            return None

    def _manifest_change(self) -> FileChange:
        old = self._manifest.content
        fresh = format_manifest(self._claims)
        if old is None:
            return FileChange(self._path, "missing", old, fresh.encode())
        if damage := self._manifest.damage:
            return FileChange(self._path, "edited", old, fresh.encode(), (damage,))
        return FileChange(self._path, "stale", old, old if text_of(old) == fresh else fresh.encode())

    def _other_registry_of(self, path: str) -> str | None:
        """Gives the registry that has the file. The search is slow, so it needs a trace of contractc."""
        if path in self._earlier or not _OUR_TRACE.search(self._disk.read(path) or b""):
            return None
        return self._files_of_others.get(self._disk.real(path))

    @cached_property
    def _files_of_others(self) -> dict[Path, str]:
        return files_of_other_registries(self._disk, self._path)

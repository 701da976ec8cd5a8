"""Tells a generated file that is only out of date from one that was edited, or that was never ours."""

from functools import cached_property

from contractc.diagnostics import Diagnostic, Location
from contractc.workspace.changes import FileChange
from contractc.workspace.checksums import has_new_conflict, matches
from contractc.workspace.disk import BOM, text_of
from contractc.workspace.manifest import Manifest, sums_in
from contractc.workspace.outputs import File
from contractc.workspace.ownership.formatting import in_our_layout, is_as_generated
from contractc.workspace.ownership.history import History
from contractc.workspace.ownership.merge_edits import digests_in, edits_in_whole_file

_FOREIGN = "contractc did not write this file; move it, or give the target another `path`"
_EDITED = "this generated file was edited by hand; make the change in {}"
_EDITED_LEFTOVER = "this file is no longer generated, but it was edited by hand; move or delete it"


class WholeFiles:
    """The files that are generated whole, as the manifest and git know them."""

    def __init__(self, manifest: Manifest, history: History) -> None:
        self._manifest = manifest
        self._history = history

    def replacement(self, output: File, old: bytes | None, fresh_sums: set[str]) -> FileChange | None:
        """Gives the change that brings the file up to date, or None if it says what it should."""
        path, new = output.path, output.text.encode()
        if old is None:
            return FileChange(path, "missing", old, new)
        if old == new:
            return None
        text, sums = text_of(old), self._sums(path)
        exact = BOM * old.startswith(BOM.encode()) + text  # a template may start with one
        if exact != output.text and matches(exact, sums - fresh_sums):
            return FileChange(path, "stale", old, new)
        if in_our_layout(path, text) == in_our_layout(path, text_of(new)):
            return None
        if not sums:
            return FileChange(path, "foreign", old, new, (Diagnostic("error", _FOREIGN, Location(path)),))
        edits = self._edits(path, text, output.text, _EDITED.format(output.source))
        return FileChange(path, "edited" if edits else "stale", old, new, edits)

    def removal(self, path: str, old: bytes) -> FileChange:
        """Gives the change that removes a file which is no longer generated."""
        return FileChange(path, "leftover", old, None, self._edits(path, text_of(old), "", _EDITED_LEFTOVER))

    def _edits(self, path: str, text: str, fresh: str, message: str) -> tuple[Diagnostic, ...]:
        """Gives the objections to replacing a file that we generated, if somebody has edited it."""
        sums = self._sums(path)
        if is_as_generated(path, text, sums):
            return ()
        if path in self._manifest.disputed or has_new_conflict(text, sums) or self._history.is_merging(path):
            return edits_in_whole_file(path, text, fresh, self._sums_of_every_side, self._history)
        return (Diagnostic("error", message, Location(path)),)

    def _sums(self, path: str) -> set[str]:
        return sums_in(self._manifest.claims.get(path, set()))

    @cached_property
    def _sums_of_every_side(self) -> set[str]:
        """Gives the sums of all files on each side of a merge, since one side may have renamed this file."""
        manifest = self._manifest
        return digests_in([text_of(manifest.content or b""), *self._history.sides(manifest.path)])

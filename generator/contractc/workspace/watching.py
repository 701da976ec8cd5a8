"""Waits until a file that the last run read or compared says something else."""

import contextlib
import glob
import posixpath
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from watchfiles import watch

from contractc.workspace.inputs import Inputs, read_file

# In milliseconds:
_FIRST_LOOK = 100
_QUIET = 15  # after a change, so that a save in several steps is read whole


def texts_after(inputs: Inputs, written: Iterable[str]) -> dict[str, str | None]:
    """Gives what each file held for a run.

    A source counts as it was read, so a save during the run is seen.
    """
    # The sources come first, since the search for a change ends at the first that it finds.
    known = inputs.texts | {
        path: _text(inputs.folder / path) for path in inputs.compared if path not in inputs.texts
    }
    return known | {path: _text(inputs.folder / path) for path in written if path in inputs.texts}


def wait_for_change(inputs: Inputs, known: Mapping[str, str | None]) -> None:
    """Texts are compared, so our own writes wake nothing."""
    while True:
        with contextlib.suppress(FileNotFoundError):  # a folder went before it could be watched
            if _changes_soon(inputs, known):
                return


def _changes_soon(inputs: Inputs, known: Mapping[str, str | None]) -> bool:
    """Waits for an event, and tells whether it changed a file.

    Any other event may be a new folder to watch.
    """
    # Folder by folder, because a whole project may hold more than the system can watch.
    batches = watch(
        *set(_folders(inputs, known)),
        recursive=False,
        watch_filter=None,
        step=_QUIET,
        rust_timeout=_FIRST_LOOK,
        yield_on_timeout=True,
    )
    with contextlib.closing(batches):
        # The first look covers what was saved before the watch began.
        if not next(batches) and not _has_changed(inputs, known):
            next(filter(None, batches))
    return _has_changed(inputs, known)


def _has_changed(inputs: Inputs, known: Mapping[str, str | None]) -> bool:
    now = Inputs(inputs.folder, inputs.registry_file)
    return any(_text(inputs.folder / path) != text for path, text in known.items()) or any(
        now.glob(pattern) != paths for pattern, paths in inputs.matches.items()
    )


def _folders(inputs: Inputs, paths: Iterable[str]) -> Iterator[Path]:
    files = [inputs.folder / path for path in paths]
    for folder in {file.parent for file in files} | {f.resolve().parent for f in files if f.is_symlink()}:
        yield next(each for each in (folder, *folder.parents) if each.is_dir())
    for pattern in inputs.matches:
        while pattern:
            found = glob.iglob(f"{pattern}/", root_dir=inputs.folder, recursive=True)  # noqa: PTH207
            yield from (inputs.folder / folder for folder in found)
            pattern = posixpath.dirname(pattern).rstrip("/")


def _text(file: Path) -> str | None:
    try:
        return read_file(file)
    except OSError:
        return None

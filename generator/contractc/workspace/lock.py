"""One `generate` at a time in a project. The lock leaves no file there, and dies with its process."""

import os
import tempfile
from pathlib import Path

from filelock import BaseFileLock, FileLock

from contractc.workspace.checksums import checksum


def locked(tree: Path) -> BaseFileLock:
    # The home is in the name because one user may not open another's lock in a shared temporary folder.
    name = checksum(f"{os.path.expanduser('~')}\0{tree}")  # noqa: PTH111  (it never raises)
    return FileLock(Path(tempfile.gettempdir(), f"contractc-{name}.lock"))

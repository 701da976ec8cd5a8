"""One `generate` at a time in a project. The lock leaves no file there, and dies with its process."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

if sys.platform == "win32":
    import tempfile

    from filelock import FileLock

    from contractc.workspace.checksums import checksum

    @contextlib.contextmanager
    def locked(tree: Path) -> Iterator[None]:
        with FileLock(Path(tempfile.gettempdir(), f"contractc-{checksum(str(tree))}.lock")):
            yield

else:
    import fcntl

    @contextlib.contextmanager
    def locked(tree: Path) -> Iterator[None]:
        folder = os.open(tree, os.O_RDONLY)
        try:
            with contextlib.suppress(OSError):  # some network disks cannot lock a folder
                fcntl.flock(folder, fcntl.LOCK_EX)
            yield
        finally:
            os.close(folder)

"""A finding is one line of the doctor's report."""

import os
from pathlib import Path
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    # "to do" is for what the user must do in the host, and that cannot be seen from outside it.
    status: Literal["ok", "problem", "note", "to do"]
    message: str


def shown(path: Path) -> str:
    """Gives the path as a finding names it, which is from the working folder."""
    return Path(os.path.relpath(path)).as_posix()

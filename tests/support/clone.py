"""What a teammate has: a fresh clone of the project, and a Python with nothing installed."""

import atexit
import shutil
import tempfile
import venv
from functools import cache
from pathlib import Path

from support.project import Project


def fresh_clone(project):
    """Commits the project, and gives a clone of it that has a space in its path."""
    folder = Path(tempfile.mkdtemp(dir=project.folder.parent), "a clone")
    project.commit().git("clone", "--quiet", ".", folder)
    return Project(folder)


@cache
def bare_python():
    """Gives the `python3` of a virtual environment that holds only the standard library."""
    folder = Path(tempfile.mkdtemp(prefix="bare-python-"))
    atexit.register(shutil.rmtree, folder)
    venv.create(folder, symlinks=True)
    return folder / "bin/python3"

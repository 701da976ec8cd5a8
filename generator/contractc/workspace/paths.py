"""The edge of the user's project, which nothing that is read or written may cross."""

import os
from pathlib import Path


def work_tree(folder: Path) -> Path:
    """Gives the git work tree that holds `folder` or, without one, the folder itself."""
    folder = folder.resolve()
    return next((top for top in (folder, *folder.parents) if (top / ".git").exists()), folder)


def path_from(folder: str | Path, path: str | Path) -> str:
    """Gives the path from a folder, with `/`.

    On Windows no path leads from one drive to another, so that one is given whole.
    """
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:
        return Path(path).absolute().as_posix()


def why_outside(path: Path, tree: Path) -> str | None:
    """Gives the reason why `path`, once `..` and links are followed, is no part of `tree`."""
    real = Path(os.path.realpath(path))  # `resolve` raises RuntimeError on a loop of links
    if not real.is_relative_to(tree):
        return f"leads to {real}, outside the project; use a path inside {tree}"
    if ".git" in (part.casefold() for part in real.relative_to(tree).parts):
        return "leads into git's own folder; use another path"
    return None

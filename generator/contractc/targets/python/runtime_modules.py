"""The part of the runtime that a package needs: what its own modules import, and what those do in turn."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping

from contractc.resources import RUNTIME

_FOLDER = "_runtime"
_RELATIVE_IMPORT = re.compile(r"^ *from (\.+)([\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def runtime_modules(own: Mapping[str, str], also: Iterable[str]) -> dict[str, str]:
    """The texts, by their paths in the package. `also` has paths in the runtime that others load."""
    available = {f"{_FOLDER}/{file.relative_to(RUNTIME).as_posix()}": file for file in RUNTIME.rglob("*.py")}
    ahead = [f"{_FOLDER}/{path}" for path in ("__init__.py", *also)]
    ahead += [wanted for path, text in own.items() for wanted in _imported_by(path, text)]
    found: dict[str, str] = {}
    while ahead:
        if (path := ahead.pop()) in available and path not in found:
            found[path] = available[path].read_text(encoding="utf-8")
            ahead += _imported_by(path, found[path])
    return dict(sorted(found.items()))


def _imported_by(path: str, text: str) -> Iterator[str]:
    """Every path that an import may mean, since a name after `import` may be a module too."""
    for dots, module, names in _RELATIVE_IMPORT.findall(text):
        source = posixpath.normpath(posixpath.join(path, *[".."] * len(dots), *module.split(".")))
        yield from (f"{source}.py", f"{source}/__init__.py")
        yield from (f"{source}/{name}.py" for name in re.findall(r"\w+", names))

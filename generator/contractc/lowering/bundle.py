"""Joins the runtime's many small modules into the few files that generated code carries.

A bundle is the package `_runtime`. The rooms `markdown` and `hook` become one file each, and all the rest
becomes its `__init__.py`. The modules of one file share a namespace, so the runtime's source keeps its
top-level names distinct and imports names, never whole modules of its own.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from typing import NamedTuple

from contractc.ir.remembering import remembered
from contractc.resources import RUNTIME

_PACKAGE = "_runtime"
_OWN_FILES = ("markdown", "hook")
_WIDTH = 110

# ruff formats the runtime, so its imports have just these forms.
_IMPORT = re.compile(
    r"^(?P<indent> *)(?:from (?P<source>[\w.]+) )?import (?P<names>\([^)]*\)|[\w., ]+?)(?:  #.*)?\n",
    re.MULTILINE,
)
_DOCSTRING = re.compile(r'\Ar?"""(.*?)"""\n', re.DOTALL)
_RUNTIME_IMPORT = re.compile(rf"^( *from \.?{_PACKAGE})\.([\w.]+)(?= import )", re.MULTILINE)


class _Module(NamedTuple):
    file: str  # the room that has a file of its own, or empty
    text: str  # without the imports at its top
    imports: list[tuple[str, str]]  # what its file must import for it, as pairs of a source and a name
    needs: list[str]  # the modules that it imports at its top
    needs_later: list[str]  # those that its functions import


def with_runtime(own: Mapping[str, str], also: Iterable[str] = ()) -> dict[str, str]:
    """Gives the texts of generated modules, and of as much runtime as they need, by their paths.

    The modules in `own` name the runtime's source, as in `from ._runtime.check.checker import check`, and
    come back importing from the bundle. `also` has modules that are loaded by name, such as `markdown`.
    """
    wanted = [*also, *(found[2] for text in own.values() for found in _RUNTIME_IMPORT.finditer(text))]
    files = {
        path: _RUNTIME_IMPORT.sub(lambda found: f"{found[1]}.{_file_of(found[2])}".rstrip("."), text)
        for path, text in own.items()
    }
    return files | _bundle(wanted)


@remembered
def _bundle(wanted: list[str]) -> dict[str, str]:
    modules: dict[str, _Module] = {}
    while wanted:
        if (name := wanted.pop()) not in modules:
            modules[name] = _read(name)
            wanted += [*modules[name].needs, *modules[name].needs_later]
    by_file: dict[str, list[_Module]] = defaultdict(list)
    for name in TopologicalSorter({name: modules[name].needs for name in sorted(modules)}).static_order():
        by_file[modules[name].file].append(modules[name])
    return {f"{_PACKAGE}/{file or '__init__'}.py": _joined(parts) for file, parts in sorted(by_file.items())}


def _file_of(module: str) -> str:
    room = module.partition(".")[0]
    return room if room in _OWN_FILES else ""


def _read(name: str) -> _Module:
    path = RUNTIME.joinpath(*name.split("."))
    path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
    folders = path.relative_to(RUNTIME).parent.parts
    module = _Module(_file_of(name), "", [], [], [])

    def moved(found: re.Match[str]) -> str:
        """Gives what is left of an import where it stood, and notes what it needs."""
        source, names = found["source"] or "", re.findall(r"[\w.]+(?: as \w+)?", found["names"])
        if dots := len(source) - len(source.lstrip(".")):
            target = ".".join([*folders[: len(folders) - dots + 1], source[dots:]])
            (module.needs_later if found["indent"] else module.needs).append(target)
            if _file_of(target) == module.file:
                return ""
            source = f".{_file_of(target)}"
        if found["indent"]:
            return f"{found['indent']}from {source} import {', '.join(names)}\n" if dots else found[0]
        module.imports.extend((source, one) for one in names)
        return ""

    text = _DOCSTRING.sub(lambda found: _as_comment(name, found[1]), path.read_text(encoding="utf-8"))
    return module._replace(text=re.sub(r"\n{4,}", "\n\n\n", _IMPORT.sub(moved, text)).strip())


def _as_comment(name: str, docstring: str) -> str:
    lines = [f"{name} ".ljust(_WIDTH - 2, "-"), *docstring.strip().splitlines()]
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)


def _joined(modules: list[_Module]) -> str:
    names: dict[str, list[str]] = defaultdict(list)
    for source, name in sorted({pair for module in modules for pair in module.imports}):
        names[source].append(name)
    sources = sorted(names, key=lambda source: (source != "__future__", source.startswith("."), source))
    imports = "\n".join(_import(source, names[source]) for source in sources)
    return "\n\n\n".join([imports, *(module.text for module in modules)]) + "\n"


def _import(source: str, names: list[str]) -> str:
    if not source:
        return "\n".join(f"import {name}" for name in names)
    line = f"from {source} import {', '.join(names)}"
    listed = "".join(f"    {name},\n" for name in names)
    return line if len(line) <= _WIDTH else f"from {source} import (\n{listed})"

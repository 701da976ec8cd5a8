"""The local cache. It saves time and never changes an answer.

It holds a receipt of what every source and output held after the last `generate`, and the results of slow
pure functions. Each file is sealed with a hash of its content and of the compiler, so one that is damaged
or comes from another version is not read. Each run replaces them, so they do not grow.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Callable, Mapping
from functools import cached_property
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from contractc.diagnostics import Diagnostic, Location
from contractc.resources import PACKAGE, TEMPLATES
from contractc.workspace.inputs import Inputs, matching

if TYPE_CHECKING:
    from contractc.workspace.disk import Disk

_FOLDER = ".contractc_cache"
_LIBRARIES = (
    "datamodel_code_generator",
    "jinja2",
    "jsonschema",
    "markdown_it",
    "pydantic",
    "tomlkit",
    "yaml",
)


class Receipt(NamedTuple):
    total: int
    paths: list[str]
    warnings: list[Diagnostic]


class Cache:
    def __init__(self, disk: Disk, registry_file: str, enabled: bool) -> None:
        self._disk = disk
        self._registry_file = registry_file
        self._enabled = enabled
        self._results: dict[str, str] = {}

    def valid_receipt(self) -> Receipt | None:
        """The last run's answer, if every file that it read or wrote still holds the same text."""
        stored = self._read("receipt")
        try:
            is_valid = (
                stored
                and all(
                    self._stamp(path, self._disk.text(path)) == was for path, was in stored["stamps"].items()
                )
                and all(matching(self._disk.folder, glob) == was for glob, was in stored["globs"].items())
                and not self._disk.temporaries(stored["stamps"])
            )
        except OSError:
            return None  # the full run reports it
        if not is_valid:
            return None
        warnings = [
            Diagnostic(kind, message, at and Location(*at), code)
            for kind, message, at, code in stored["warnings"]
        ]
        return Receipt(stored["total"], list(stored["stamps"]), warnings)

    def memo(self, function: Callable[[list[str]], list[str]], texts: list[str]) -> list[str]:
        keys = {text: _hash(f"{function.__module__}.{function.__qualname__}\0{text}") for text in texts}
        known = self._earlier_results | self._results
        if lacking := [text for text, key in keys.items() if key not in known]:
            known |= {keys[text]: answer for text, answer in zip(lacking, function(lacking), strict=True)}
        self._results |= {key: known[key] for key in keys.values()}
        return [known[keys[text]] for text in texts]

    def save(self, inputs: Inputs, outputs: Mapping[str, str], warnings: list[Diagnostic]) -> None:
        """Takes the texts that the run used, since the disk may have changed meanwhile."""
        if self._results != self._earlier_results:
            self._write("memo", self._results)
        rewritten = {path for path, text in inputs.texts.items() if outputs.get(path, text) != text}
        if any(warning.at and warning.at.path in rewritten for warning in warnings):
            return  # their lines may have moved
        stamps = {path: self._stamp(path, text) for path, text in {**inputs.texts, **outputs}.items()}
        receipt = {"stamps": stamps, "globs": inputs.matches, "total": len(outputs), "warnings": warnings}
        self._write("receipt", receipt)

    def _stamp(self, path: str, text: str | None) -> str | None:
        """It covers where the path leads, as a new link may now lead out of the project."""
        return None if text is None else _hash(f"{self._disk.real(path)}\0{text}")

    @cached_property
    def _earlier_results(self) -> dict[str, str]:
        return self._read("memo")

    def _read(self, kind: str) -> dict[str, Any]:
        with contextlib.suppress(OSError):
            text = self._disk.text(self._path(kind)) if self._enabled else None
            seal, _, content = (text or "").partition("\n")
            if content and seal == self._seal(content):
                return dict(json.loads(content))
        return {}

    def _write(self, kind: str, value: Mapping[str, Any]) -> None:
        folder = self._disk.folder / _FOLDER
        if not self._enabled or folder.is_symlink():
            return
        content = json.dumps(value)
        with contextlib.suppress(OSError):
            folder.mkdir(exist_ok=True)
            _put(folder / ".gitignore", "*\n")
            _put(self._disk.folder / self._path(kind), f"{self._seal(content)}\n{content}")

    def _path(self, kind: str) -> str:
        return f"{_FOLDER}/{self._registry_file}.{kind}"

    def _seal(self, content: str) -> str:
        return _hash(f"{self._compiler}\0{self._disk.tree}\0{self._registry_file}\0{content}")

    @cached_property
    def _compiler(self) -> str:
        """By content, because an editable install changes without a new version number."""
        digest = hashlib.sha256(sys.version.encode())
        for folder, _, names in sorted(chain(os.walk(PACKAGE), os.walk(TEMPLATES))):
            for name in sorted(names) if not folder.endswith("__pycache__") else ():
                with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123  (twice as quick)
                    digest.update(b"%b\0%b\0" % (os.fsencode(file.name), file.read()))
        # Asking for a library's version is slow, and installing another one renews its files.
        for spec in map(find_spec, _LIBRARIES):
            digest.update(b"%d\0" % (Path(spec.origin).stat().st_mtime_ns if spec and spec.origin else 0))
        return digest.hexdigest()


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def _put(file: Path, text: str) -> None:
    file.unlink(missing_ok=True)  # it may be a link
    file.write_bytes(text.encode())

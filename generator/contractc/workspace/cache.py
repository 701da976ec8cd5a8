"""The local cache. It saves time and never changes an answer.

It holds a receipt of what every source and output held after the last `generate`, and the results that
run remembered. Each file is sealed with a hash of its content and of the compiler, so one that is damaged
or comes from another version is not read. Each run replaces them, so they do not grow.
"""

import contextlib
import hashlib
import json
import os
import sys
from collections.abc import Mapping
from functools import cached_property
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from contractc.diagnostics import Diagnostic, Location
from contractc.resources import PACKAGE, TEMPLATES
from contractc.workspace.disk import Disk, text_of
from contractc.workspace.inputs import Inputs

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
    """The cache of one registry. A watch keeps one for all its runs, and so reads the results only once."""

    def __init__(self, registry_file: str, results: Mapping[str, str] | None = None) -> None:
        """Takes `results` in place of those on the disk, if they are given."""
        self._registry_file = registry_file
        self._results = results

    def valid_receipt(self, disk: Disk) -> Receipt | None:
        """Gives the last run's answer, if every file that it read or wrote is still the same."""
        if not (content := self._read("receipt", disk)):
            return None
        stored = json.loads(content)
        sources, outputs = stored["sources"], stored["outputs"]
        inputs = Inputs(disk.folder, self._registry_file)
        try:
            is_valid = (
                all(_source_stamp(path, disk.text(path), disk) == was for path, was in sources.items())
                and all(_stamp(path, disk.read(path), disk) == was for path, was in outputs.items())
                and all(inputs.glob(pattern) == was for pattern, was in stored["globs"].items())
                and not disk.temporaries(outputs)
            )
        except OSError:
            return None  # the full run reports it
        warnings = [
            Diagnostic(kind, message, at and Location(*at), code)
            for kind, message, at, code in stored["warnings"]
        ]
        return Receipt(len(outputs), [*sources, *outputs], warnings) if is_valid else None

    def save_receipt(
        self, inputs: Inputs, outputs: Mapping[str, bytes], warnings: list[Diagnostic], disk: Disk
    ) -> None:
        """Records the contents that the run used, since the disk may have changed meanwhile."""
        rewritten = {
            path for path in inputs.texts.keys() & outputs if text_of(outputs[path]) != inputs.texts[path]
        }
        if any(warning.at and warning.at.path in rewritten for warning in warnings):
            return  # their lines may have moved
        sources = {path: text for path, text in inputs.texts.items() if path not in outputs}
        receipt = {
            "sources": {path: _source_stamp(path, text, disk) for path, text in sources.items()},
            "outputs": {path: _stamp(path, content, disk) for path, content in outputs.items()},
            "globs": inputs.matches,
            "warnings": warnings,
        }
        self._write("receipt", json.dumps(receipt), disk)

    def results(self, disk: Disk) -> Mapping[str, str]:
        """Gives what the last `generate` remembered. Neither a key nor a result holds a line break."""
        if self._results is None:
            lines = self._read("results", disk).split("\n")
            self._results = dict(zip(lines[::2], lines[1::2], strict=False))
        return self._results

    def save_results(self, results: Mapping[str, str], disk: Disk) -> None:
        if results.keys() != self.results(disk).keys():
            self._write("results", "\n".join(chain.from_iterable(results.items())), disk)
        self._results = results

    def _read(self, kind: str, disk: Disk) -> str:
        with contextlib.suppress(OSError):
            seal, _, content = (disk.read(self._path(kind)) or b"").partition(b"\n")
            if content and seal == self._seal(content, disk):
                return content.decode()
        return ""

    def _write(self, kind: str, text: str, disk: Disk) -> None:
        folder, content = disk.folder / _FOLDER, text.encode()
        if folder.is_symlink():
            return
        with contextlib.suppress(OSError):
            folder.mkdir(exist_ok=True)
            _put(folder / ".gitignore", b"*\n")
            _put(disk.folder / self._path(kind), self._seal(content, disk) + b"\n" + content)

    def _path(self, kind: str) -> str:
        return f"{_FOLDER}/{self._registry_file}.{kind}"

    def _seal(self, content: bytes, disk: Disk) -> bytes:
        return _hash(f"{self._compiler}\0{disk.tree}\0{self._registry_file}", content).encode()

    @cached_property
    def _compiler(self) -> str:
        """Gives a hash of the compiler's files, because an editable install changes without a new version."""
        digest = hashlib.sha256(sys.version.encode())
        for folder, _, names in sorted(chain(os.walk(PACKAGE), os.walk(TEMPLATES))):
            for name in sorted(names) if not folder.endswith("__pycache__") else ():
                with open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123  (twice as quick)
                    digest.update(b"%b\0%b\0" % (os.fsencode(file.name), file.read()))
        # Asking for a library's version is slow, and installing another one renews its files.
        for spec in map(find_spec, _LIBRARIES):
            digest.update(b"%d\0" % (Path(spec.origin).stat().st_mtime_ns if spec and spec.origin else 0))
        return digest.hexdigest()


def _stamp(path: str, content: bytes | None, disk: Disk) -> str | None:
    """Gives a hash that also covers where the path leads, as a new link may lead out of the project."""
    return None if content is None else _hash(str(disk.real(path)), content)


def _source_stamp(path: str, text: str | None, disk: Disk) -> str | None:
    return _stamp(path, None if text is None else text.encode(errors="surrogatepass"), disk)


def _hash(label: str, content: bytes) -> str:
    digest = hashlib.sha256(f"{label}\0".encode(errors="surrogatepass"))
    digest.update(content)
    return digest.hexdigest()


def _put(file: Path, content: bytes) -> None:
    file.unlink(missing_ok=True)  # it may be a link
    file.write_bytes(content)

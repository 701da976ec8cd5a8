"""The registry to compare with: another file, or this one as a commit has it."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from contractc import ir
from contractc.diagnostics import CommandError, Problems
from contractc.frontend import load_text
from contractc.frontend.sources import Read, folder_reader, read_file
from contractc.workspace.checksums import with_lf
from contractc.workspace.git import commit_of, git


def load_baseline(registry_path: Path, against: str) -> ir.Registry | None:
    """None if `against` is a commit from before there was a registry. A file wins over a ref."""
    if os.path.isfile(against):  # noqa: PTH113 - unlike Path's, it takes any text
        other = Path(against)
        text, read = _file_text(other), folder_reader(other.parent)
        name = Path(os.path.relpath(other, registry_path.parent)).as_posix()
    else:
        read, name = _commit_reader(registry_path.parent, against), registry_path.name
        try:
            text = read(name)
        except FileNotFoundError:
            return None
    try:
        return load_text(text, name, _or_else(read, folder_reader(registry_path.parent)), Problems())
    except CommandError as refusal:
        errors = (found for found in refusal.diagnostics if found.severity == "error")
        raise CommandError(
            error._replace(message=f"in {against}: {error.message}") for error in errors
        ) from None


def before_anything(registry: ir.Registry) -> ir.Registry:
    """Stands in for a registry that did not exist yet."""
    return replace(registry, types={}, agents={}, skills={}, loops={})


def _file_text(path: Path) -> str:
    try:
        return read_file(path)
    except OSError as error:
        raise CommandError.because(f"cannot read {path}: {error.strerror or error}") from None


def _commit_reader(folder: Path, ref: str) -> Read:
    try:
        commit = commit_of(folder, ref)
    except CommandError as refusal:
        raise CommandError.because(
            f'--against takes a file or a git ref; there is no file "{ref}", and {refusal}'
        ) from None

    def read(path: str) -> str:
        # Git would give a link's own text, so links are followed as the work tree has them.
        real = Path(os.path.relpath((folder / path).resolve(), folder.resolve())).as_posix()
        try:
            content = git(folder, "cat-file", "blob", f"{commit}:./{real}")
        except CommandError:
            raise FileNotFoundError(path) from None
        try:
            return with_lf(content.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise CommandError.because(
                f"in {ref}: {path} is not UTF-8; compare with a copy saved as UTF-8"
            ) from None

    return read


def _or_else(*readers: Read) -> Read:
    """Prose is no part of a contract, so a prompt that was not copied or committed stops nothing."""

    def read(path: str) -> str:
        for reader in readers:
            with suppress(OSError):
                return reader(path)
        return ""

    return read

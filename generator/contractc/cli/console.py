"""What every command shares: finding the registry, and reporting in the chosen format."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from contractc.cli.github import Annotations
from contractc.diagnostics import CommandError, Diagnostic, Location, Problems
from contractc.workspace.paths import path_from

if TYPE_CHECKING:
    from contractc import ir

REGISTRY_NAME = "registry.yaml"
_COLOURS = {"error": "red", "warning": "yellow"}
_EXCERPT_WIDTH = 160


def registry_at(path: Path) -> Path:
    return path / REGISTRY_NAME if path.is_dir() else path


class Session:
    """One run of one command."""

    def __init__(self, registry: Path | None) -> None:
        self.given_registry = registry and registry_at(registry)
        self.annotations = Annotations()
        self.format = "text"
        self.folder = Path()  # what the paths in diagnostics start from

    def find_registry(self) -> Path | None:
        here = Path.cwd()
        nearest = (folder / REGISTRY_NAME for folder in (here, *here.parents))
        return self.given_registry or next((path for path in nearest if path.is_file()), None)

    @cached_property
    def registry_path(self) -> Path:
        path = self.find_registry()
        if path is None or not path.is_file():
            missing = f"{path} does not exist" if path else f"no {REGISTRY_NAME} here or in a folder above"
            raise CommandError.because(f"{missing}; run `contractc init`, or name the registry with -r")
        self.folder = path.parent
        return path

    def load(self) -> ir.Registry:
        """Gives the registry to a command that only consults it.

        Warnings are left to `generate` and `check`.
        """
        from contractc.frontend import load

        return load(self.registry_path, Problems())

    def shown(self, path: str) -> str:
        """Gives a path from the registry's folder, as it is typed from the working folder."""
        return path_from(".", self.folder / path)

    def as_json(self, diagnostic: Diagnostic) -> dict[str, Any]:
        at = diagnostic.at
        place = {"file": self.shown(at.path)} if at else {}
        position = {"line": at.line, "column": at.column} if at and at.line else {}
        code = {"code": diagnostic.code} if diagnostic.code else {}
        return {**place, **position, "message": diagnostic.message, **code}

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        """Prints to standard error, or as annotations. JSON reports carry their own, by `as_json`."""
        for severity, words, at, code in diagnostics:
            message = f"{words} [{code}]" if code else words
            if self.format == "github":
                annotate(severity, message, at and at._replace(path=self.shown(at.path)))
                continue
            label = paint(f"{severity}:", _COLOURS[severity])
            if at is None:
                click.echo(f"{label} {message}", err=True)
            else:
                position = f":{at.line}:{at.column}" if at.line else ""
                click.echo(f"{self.shown(at.path)}{position}: {label} {message}{_excerpt(at)}", err=True)

    def report_refusal(self, refusal: CommandError) -> None:
        if self.format == "json":
            errors, warnings = (
                [self.as_json(found) for found in refusal.diagnostics if found.severity == severity]
                for severity in ("error", "warning")
            )
            print_json({"ok": False, "errors": errors, "warnings": warnings})
        self.report(refusal.diagnostics)  # beside JSON too, for the person who reads the log

    def refuse(self, refusal: CommandError) -> NoReturn:
        self.report_refusal(refusal)
        sys.exit(2)


@contextmanager
def system_errors_as_refusals() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise  # click ends quietly when a reader such as `head` has seen enough
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        raise CommandError.because(f"{place}{error.strerror or error}") from None
    except UnicodeEncodeError as error:
        if error.encoding == "utf-8":
            raise
        cause = f"the locale's encoding, {error.encoding}, cannot spell {error.object[-200:]!a}"
        raise CommandError.because(f"{cause}; use a UTF-8 locale, or set PYTHONUTF8=1") from None


def _choose_format(ctx: click.Context, _option: click.Parameter, chosen: str) -> None:
    if ctx.obj:
        ctx.obj.format = chosen


format_option = click.option(
    "--format",
    type=click.Choice(["text", "json", "github"]),
    default="text",
    expose_value=False,
    callback=_choose_format,
    help="Report as text, as JSON, or as GitHub Actions annotations.",
)


def paint(text: str, colour: str) -> str:
    """Gives the text in colour. `click.echo` takes the colour off again when it writes to a pipe."""
    return text if os.environ.get("NO_COLOR") else click.style(text, fg=colour)


def print_json(value: Any) -> None:
    click.echo(json.dumps(value))


def annotate(level: str, message: str, at: Location | None = None) -> None:
    """Prints one GitHub Actions annotation. `at.path` is from the working folder."""
    click.get_current_context().obj.annotations.add(level, message, at)


def _excerpt(at: Location) -> str:
    if not at.source_line.strip():
        return ""
    start = max(0, at.column - _EXCERPT_WIDTH // 2) if len(at.source_line) > _EXCERPT_WIDTH else 0
    shown = "".join(c if c.isprintable() else " " for c in at.source_line[start : start + _EXCERPT_WIDTH])
    return f"\n  {shown}\n  {' ' * (at.column - 1 - start)}^"

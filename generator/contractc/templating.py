"""Jinja, set up once. Users' text goes in as values and is never itself a template."""

import posixpath
from contextlib import suppress
from functools import cache
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from contractc import __version__
from contractc.resources import TEMPLATES

_SYNTAX: dict[str, Any] = {
    "trim_blocks": True,
    "lstrip_blocks": True,
    "keep_trailing_newline": True,
    "auto_reload": False,
    "optimized": False,  # folding constants takes longer than it saves in one run
}
# Of the templates that users write.
USER_SYNTAX: dict[str, Any] = {**_SYNTAX, "extensions": ["jinja2.ext.loopcontrols"]}


def path_from(template: str, name: str) -> str:
    """Gives the file that a user's template means by a name, which starts from the template's own folder."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(template), name.replace("\\", "/")))


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Does for our templates what Python does for modules, in the user's own temporary folder."""

    def __init__(self) -> None:
        super().__init__(pattern=f"contractc-{__version__}-{jinja2.__version__}-%s")

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(Exception):  # a damaged file can raise anything, and the template is then compiled
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


@cache
def _environment() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(TEMPLATES)
    environment = jinja2.Environment(loader=loader, undefined=jinja2.StrictUndefined, **_SYNTAX)
    with suppress(OSError, RuntimeError):  # there is no such folder that is safe
        environment.bytecode_cache = _CompiledTemplates()
    return environment


def fill(template: str, /, **values: Any) -> str:
    """Gives the text of one of our own templates."""
    return _environment().get_template(f"{template}.jinja").render(values)

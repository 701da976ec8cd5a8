"""Jinja, set up once. Users' text goes in as values and is never itself a template."""

import posixpath
from functools import cache
from typing import Any

import jinja2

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
    """The file that a user's template means by a name, which starts from the template's own folder."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(template), name.replace("\\", "/")))


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES), undefined=jinja2.StrictUndefined, **_SYNTAX
    )


def fill(template: str, /, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)

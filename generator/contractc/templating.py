"""Jinja, set up once. Users' text goes in as values and is never itself a template."""

from functools import cache
from typing import Any

import jinja2

from contractc.resources import TEMPLATES


@cache
def _environment() -> jinja2.Environment:
    return jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves in one run
    )


def fill(template: str, /, **values: Any) -> str:
    return _environment().get_template(f"{template}.jinja").render(values)

"""A formatter changes how JSON and frontmatter are laid out, and not what they say."""

import json
from collections.abc import Set
from typing import Any

from contractc.diagnostics import CommandError
from contractc.json_text import pretty
from contractc.workspace import frontmatter
from contractc.workspace.checksums import matches
from contractc.workspace.disk import BOM


def in_our_layout(path: str, text: str) -> str:
    """Gives the text as we would print its values, in their order. Any other text comes back as it is."""
    try:
        if path.endswith(".json"):
            return pretty(json.loads(text, object_pairs_hook=_without_repeats))
        if path.endswith(".md"):
            return _with_our_header(path, text)
    except (ValueError, RecursionError, CommandError):
        pass
    return text


def is_as_generated(path: str, text: str, sums: Set[str]) -> bool:
    """Tells whether the text has one of the sums, or had until it was formatted or read without its BOM."""
    return matches(text, sums) or matches(BOM + text, sums) or matches(in_our_layout(path, text), sums)


def _without_repeats(members: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(value := dict(members)) < len(members):
        raise ValueError("a repeated key hides what somebody typed")
    return value


def _with_our_header(path: str, text: str) -> str:
    header, body = frontmatter.split(text)
    if not header or (found := frontmatter.read(header, path)).recovered_from:
        return text
    notice = "\n".join(comment.removeprefix("# ") for comment in frontmatter.comments(header))
    return frontmatter.write(found.values, notice) + "\n" + body.lstrip("\n")

"""The `item` of a field in a document: the pattern of its line, or of each item's heading."""

import re
from collections.abc import Mapping

from contractc import ir
from contractc.frontend.scope import DeclaredField, Scope
from contractc.runtime.core.wording import listed, quoted, unknown
from contractc.yaml12 import Node

BINDING = re.compile(r"\{([^{}]+)\}")
_NUMBER = "#"


def item_pattern(
    scope: Scope,
    node: Node,
    members: Mapping[str, DeclaredField],
    owner: str,
    *,
    is_heading: bool = False,
    is_listed: bool = False,
) -> ir.ItemPattern:
    """Gives the pattern that binds the members. A heading may bind just some, and the item's number too.

    The item of a list may leave out the members that are labels.
    """
    pieces = BINDING.split(node.value)
    literals, names = pieces[::2], pieces[1::2]
    known = [*members, *[_NUMBER] * is_heading]
    needed = [name for name in members if name in names or not (is_listed and is_label(members[name]))]
    if _NUMBER in names and _NUMBER not in known:
        scope.error(node.at, "`{#}` is the number in an item's heading; remove it, or use `layout: sections`")
    elif strangers := [name for name in names if name not in known]:
        scope.error(node.at, unknown("field", strangers[0], members))
    elif is_heading and (not names or len(set(names)) < len(names)):
        scope.error(
            node.at, f"`item` must bind `{{#}}` or some fields of {owner}, each once: {listed(members)}"
        )
    elif not is_heading and (not names or sorted(names) != sorted(needed)):
        scope.error(node.at, f"`item` must bind each field of {owner} once: {listed(needed or members)}")
    elif not all(literals[1:-1]):
        scope.error(node.at, 'two fields in an `item` need a separator between them, such as ": "')
    elif not is_listed:  # the items of a list are split at the first separator, whatever it is
        for name, separator in zip(names, literals[1:-1], strict=False):
            if _may_hold(members.get(name), separator):
                problem = (
                    f"this could split two ways, since {quoted(name)} may itself hold {quoted(separator)}"
                )
                scope.error(node.at, f'{problem}; use a separator such as ": " or " - "')
    return ir.ItemPattern(tuple(literals), tuple(names))


def is_label(member: DeclaredField) -> bool:
    return bool(member.spec.plain("layout") == "label")


def _may_hold(member: DeclaredField | None, separator: str) -> bool:
    """Tells whether an ordinary value has the separator in it. No member stands for the item's number."""
    type_ = member.field.type if member else None
    if isinstance(type_, ir.Enum):
        return any(separator in str(value) for value in type_.values)
    if type_ and type_.kind == "string":
        is_one_word = "format" in type_.limits or "pattern" in type_.limits
        return not is_one_word and (separator.isspace() or separator.isalnum())
    return separator[0].isdigit() or (separator == "." and type_ is not None and type_.kind == "number")

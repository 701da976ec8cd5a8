"""The types of what `parse_partial` gives: a TypedDict for each record, in which every key is optional.

They stand in one class body, where a record called `Any` or `Literal` would hide that name of `typing`.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from typing import assert_never

from contractc import ir
from contractc.targets.python.identifiers import class_name

_SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
_INDENT = " " * 8
_LONGEST_LITERAL = 60


def partial_records(registry: ir.Registry) -> dict[str, dict[str, str]]:
    """Gives the annotation of each key of each record. One TypedDict has the fields of all its variants."""
    records = {}
    for record in registry.records:
        forms = defaultdict(list)
        for field in record.all_fields:
            forms[json.dumps(field.name, ensure_ascii=False)].append(partial_annotation(registry, field.type))
        records[class_name(record)] = {key: _union(annotations) for key, annotations in forms.items()}
    return records


def partial_annotation(registry: ir.Registry, type_: ir.Type, around: tuple[str, ...] = ()) -> str:
    """Gives the annotation of a type's drafts. `around` has the named types that it is being written for."""

    def inner(part: ir.Type) -> str:
        return partial_annotation(registry, part, (*around, type_.name) if type_.name else around)

    if type_.name in around:  # a list or a union that holds itself
        return "typing.Any"
    match type_:
        case ir.Record():
            return f'"Partial.{class_name(registry.types[type_.name])}"'
        case ir.Enum() if type_.class_name and registry.types.get(type_.name or "") is type_:
            return f'"models.{class_name(type_)}"'
        case ir.Enum():
            values = [json.dumps(value, ensure_ascii=False) for value in type_.values]
            if len(listed := ", ".join(values)) > _LONGEST_LITERAL:
                listed = "".join(f"\n{_INDENT}    {value}," for value in values) + f"\n{_INDENT}"
            return f"typing.Literal[{listed}]"
        case ir.Scalar():
            return _SCALARS[type_.kind]
        case ir.AnyValue():
            return "typing.Any"
        case ir.ListOf():
            return f"list[{inner(type_.item)}]"
        case ir.MapOf():
            return f"dict[str, {inner(type_.value)}]"
        case ir.Nullable():
            return _union([inner(type_.value), "None"])
        case ir.AnyOf():
            return _union(map(inner, type_.members))
        case _:
            assert_never(type_)


def _union(annotations: Iterable[str]) -> str:
    """Gives a `Union`, since `|` does not take a name in quotes."""
    first, *others = dict.fromkeys(annotations)
    return f"typing.Union[{', '.join([first, *others])}]" if others else first

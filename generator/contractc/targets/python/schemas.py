"""The schemas that the classes are generated from: types, bounds and descriptions.

They leave out what Pydantic would judge differently or not at all, such as patterns and conditions.
The base class runs the checker, which has the whole contract.
"""

from collections.abc import Iterable
from typing import Any

from contractc import ir
from contractc.targets.python.codegen import Blanks
from contractc.targets.python.identifiers import PythonNames


class SchemaWriter:
    """Writes one schema, with blanks."""

    def __init__(self, names: PythonNames) -> None:
        self.blanks = Blanks()
        self._names = names

    def of_class(self, fields: Iterable[ir.Field]) -> dict[str, Any]:
        properties, required = {}, []
        for field in fields:
            key = self.blanks.property(field.name, self._names.attribute(field.name))
            properties[key] = self._use(field.type) | self._description(field)
            if field.required:
                required.append(key)
        return {"type": "object", "properties": properties, "required": required}

    def of_alias(self, type_: ir.Type) -> dict[str, Any]:
        return self._plain(type_) | _bounds(type_)

    def _use(self, type_: ir.Type) -> dict[str, Any]:
        return self._reference(type_) or self.of_alias(type_)

    def _reference(self, type_: ir.Type) -> dict[str, Any]:
        return self.blanks.reference(self._names.annotation(type_)) if type_.class_name else {}

    def _description(self, field: ir.Field) -> dict[str, Any]:
        return {"description": self.blanks.texts([field.description])} if field.description else {}

    def _plain(self, type_: ir.Type) -> dict[str, Any]:
        match type_:
            case ir.Scalar(kind="number"):
                return {"type": ["integer", "number"]}  # so that 85 is not dumped as 85.0
            case ir.Scalar():
                return {"type": type_.kind}
            case ir.Enum():
                return {"type": "string", "enum": [self.blanks.texts(map(str, type_.values))]}
            case ir.ListOf():
                # For items with bounds, the generator would invent a name.
                return {"type": "array", "items": self._reference(type_.item) or self._plain(type_.item)}
            case ir.Record():
                return self._reference(type_)
        return {}


def _bounds(type_: ir.Type) -> dict[str, Any]:
    keys = (key for key in type_.limits if ir.CONSTRAINTS[key].range)
    return {
        word: bound for key in keys for word, bound in ir.CONSTRAINTS[key].keywords(type_.limits[key]).items()
    }

"""A contract's schema, narrowed to what a subclass declares.

Each member of the subclass's annotation is matched with the branches of the schema that it fits. What the
profile has no keyword for goes into the description, and what fits no branch raises TypeError.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeAlias, Union, get_args, get_origin

from pydantic import Discriminator, TypeAdapter
from pydantic.fields import FieldInfo

from ..core.contract import Contract
from ..core.profiles import Encoding
from ..core.shapes import ShapeField, takes_null
from ..core.tables import Use
from .base import Checked, binding_of
from .building import json_names
from .instances import MISSING

_Schema: TypeAlias = dict[str, Any]

_NULL_BRANCH = {"type": "null"}
_LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_OTHER_LIMITS = ("pattern", "format", "multipleOf", "uniqueItems", "minProperties", "maxProperties")


class _Option(NamedTuple):
    """One member of an annotation, with the metadata of each `Annotated` around it."""

    annotation: Any
    metadata: tuple[Any, ...]


class Narrowing:
    """`keywords` are those that the schema's profile takes for any limit."""

    def __init__(self, schema: _Schema, encoding: Encoding, keywords: Collection[str]) -> None:
        self._root = schema
        self._definitions: dict[str, _Schema] = dict(schema.get("$defs", {}))
        self._encoding = encoding
        self._keywords = keywords
        self._open: dict[type[Checked], str | None] = {}  # with the definition of one that holds itself

    def schema_of(self, model: type[Checked]) -> _Schema:
        narrowed = self._record(self._root, model)
        return narrowed | {"$defs": self._definitions} if self._definitions else narrowed

    def _record(self, schema: _Schema, model: type[Checked]) -> _Schema:
        if model in self._open:
            name = self._open[model] = (
                self._open[model] or f"{model.__name__}Narrowed{len(self._definitions)}"
            )
            self._definitions.setdefault(name, {})
            return {"$ref": f"#/$defs/{name}"}
        refuse_unfit_subclass(model)
        binding = binding_of(model)
        # Where a record's variants share one object, it has the fields of them all.
        properties = {
            name: one for name, one in schema["properties"].items() if name in binding.names.values()
        }
        required = {name for name in schema["required"] if name in properties}
        if tag := binding.shape.record.get("discriminator"):
            properties[tag] = properties[tag] | {"enum": [model.__variant__]}
        self._open[model] = None
        for attribute, name in binding.names.items():
            declared, generated = (one.model_fields[attribute] for one in (model, binding.generated))
            if name in properties and _declaration(declared) != _declaration(generated):
                where = f"{model.__name__}.{attribute}"
                field = binding.shape.fields[name]
                properties[name] = self._field(properties[name], declared, field, binding.contract, where)
                required |= {name} if declared.is_required() else set()
        narrowed = schema | {
            "properties": properties,
            "required": [one for one in properties if one in required],
        }
        if definition := self._open.pop(model):
            self._definitions[definition] = {key: one for key, one in narrowed.items() if key != "$defs"}
        return narrowed

    def _field(
        self, schema: _Schema, declared: FieldInfo, field: ShapeField, contract: Contract, where: str
    ) -> _Schema:
        options = list(_options_in(declared.annotation, tuple(declared.metadata)))
        if not takes_null(field.type):  # None then only says that the field may be left out
            options = [option for option in options if option.annotation is not NoneType]
        notes = [declared.description, schema.get("description")]
        if _holds_any(contract, field.type):  # a profile may carry it as text, which no keyword can narrow
            branches = [one for one in self._branches(schema) if one != _NULL_BRANCH]
            notes += ["It must fit this schema:", " or ".join(json.dumps(_schema_of(one)) for one in options)]
        else:
            branches = self._narrowed_branches(schema, options, where)
        if self._encoding.nulls and not declared.is_required() and _NULL_BRANCH not in branches:
            branches.append(_NULL_BRANCH)
        return _with_notes(_one_of(branches), *notes)

    def _narrowed_branches(self, schema: _Schema, options: list[_Option], where: str) -> list[_Schema]:
        if float in (option.annotation for option in options):
            options = [option for option in options if option.annotation is not int]
        narrowed = []
        for option in options:
            found = [one for branch in self._branches(schema) if (one := self._fitted(branch, option, where))]
            values = [] if _class_in(option) or _item_in(option) else _values_of(_schema_of(option))
            strays = [value for value in values if not any(value in one.get("enum", ()) for one in found)]
            if strays or not (found or option.annotation is NoneType):
                stray = (
                    repr(strays[0]) if strays else getattr(option.annotation, "__name__", option.annotation)
                )
                raise TypeError(f"{where} takes {stray}, which its contract does not; change the registry")
            narrowed += [one for one in found if one not in narrowed]
        return narrowed

    def _branches(self, schema: _Schema) -> Iterator[_Schema]:
        """Gives the alternatives of a schema, without the notes of the field that they stand in."""
        if "$ref" in schema:
            yield from self._branches(self._definitions[schema["$ref"].removeprefix("#/$defs/")])
        elif "anyOf" in schema:
            for branch in schema["anyOf"]:
                own = branch.get("description")
                yield from (_with_notes(one, own) for one in self._branches(branch))
        else:
            yield {key: item for key, item in schema.items() if key not in ("description", "default")}

    def _fitted(self, branch: _Schema, option: _Option, where: str) -> _Schema | None:
        """Gives the branch, narrowed to the option, or None if they have no value in common."""
        if model := _class_in(option):
            return self._record(branch, model) if _is_schema_of(branch, model) else None
        if option.annotation is Any or hasattr(option.annotation, "__value__"):  # an alias that holds itself
            return branch
        own = _schema_of(option)
        if not (item := _item_in(option)):
            fitted = _common_values(branch, own.get("anyOf", [own])[0])
            return fitted and self._limited(fitted, own)

        def inner(schema: _Schema) -> _Schema:
            branches = self._narrowed_branches(schema, list(_options_in(item[0], ())), where)
            return _with_notes(_one_of(branches), schema.get("description"))

        pair = branch.get("items", {}).get("properties", {})
        if own["type"] == "object" and self._encoding.pairs and pair.keys() == {"key", "value"}:
            changed = {"items": branch["items"] | {"properties": pair | {"value": inner(pair["value"])}}}
        elif isinstance(
            branch.get(key := "items" if own["type"] == "array" else "additionalProperties"), dict
        ):
            changed = {key: inner(branch[key])}
        else:
            return None
        return self._limited(branch | changed, own)

    def _limited(self, branch: _Schema, own: _Schema) -> _Schema:
        limited, in_words = dict(branch), []
        for keyword in (*_LOWER_LIMITS, *_UPPER_LIMITS, *_OTHER_LIMITS):
            if keyword not in own or own[keyword] == branch.get(keyword):
                continue
            if keyword not in self._keywords or (keyword in branch and keyword in _OTHER_LIMITS):
                in_words.append(f"{keyword} {json.dumps(own[keyword], ensure_ascii=False)}")
            else:
                both = [one[keyword] for one in (own, branch) if keyword in one]
                limited[keyword] = max(both) if keyword in _LOWER_LIMITS else min(both)
        return _with_notes(limited, f"It must also keep {', '.join(in_words)}." if in_words else None)


def refuse_unfit_subclass(model: type[Checked]) -> None:
    """Raises TypeError if the fields of a class cannot be those of a reply."""
    binding = binding_of(model)
    name, shape = model.__name__, binding.shape
    if shape.record.get("variants") and not model.__variant__:
        raise TypeError(
            f"{name} cannot hold the fields of its record's variants; extend the class of each variant"
        )
    if model.model_config.get("extra") != "forbid":
        raise TypeError(
            f"{name} takes extra keys, but its contract does not; drop them in a `before` validator"
        )
    for attribute, key in json_names(model).items():
        if attribute not in binding.names:
            raise TypeError(f"{name}.{attribute} is no field of its contract; add it to the registry")
        if key != binding.names[attribute]:
            raise TypeError(
                f"{name}.{attribute} has an alias that its contract lacks; rename it in the registry"
            )
        if (
            key in shape.fields
            and shape.fields[key].required
            and not model.model_fields[attribute].is_required()
        ):
            raise TypeError(
                f"{name}.{attribute} has a default, but its contract requires it; change the registry"
            )


def _declaration(field: FieldInfo) -> object:
    return field.annotation, field.metadata, field.description, field.is_required()


def _options_in(annotation: Any, metadata: tuple[Any, ...]) -> Iterator[_Option]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        own = (
            one
            for item in arguments[1:]
            for one in (item.metadata if isinstance(item, FieldInfo) else [item])
        )
        limits = (one for one in own if not isinstance(one, Discriminator))
        yield from _options_in(arguments[0], (*limits, *metadata))
    elif origin in (Union, UnionType):
        for argument in arguments:
            yield from _options_in(argument, () if argument is NoneType else metadata)
    elif hasattr(annotation, "__value__") and annotation.__name__ not in str(annotation.__value__):
        yield from _options_in(annotation.__value__, metadata)
    elif annotation is not MISSING:
        yield _Option(annotation, metadata)


def _class_in(option: _Option) -> type[Checked] | None:
    is_class = isinstance(option.annotation, type) and issubclass(option.annotation, Checked)
    return option.annotation if is_class else None


def _item_in(option: _Option) -> tuple[Any, ...]:
    """Gives the annotation of what a list or a map holds, alone in a tuple. For other types it is empty."""
    origin, arguments = get_origin(option.annotation), get_args(option.annotation)
    if not (isinstance(origin, type) and issubclass(origin, Collection)):
        return ()
    return arguments[1:] if issubclass(origin, Mapping) else arguments[:1]


def _schema_of(option: _Option) -> _Schema:
    annotation: Any = Annotated[option.annotation, *option.metadata] if option.metadata else option.annotation
    return TypeAdapter(annotation).json_schema()


def _values_of(schema: _Schema) -> list[Any]:
    values = [schema["const"]] if "const" in schema else schema.get("enum", [])
    return [value for value in values if value is not None]


def _common_values(branch: _Schema, own: _Schema) -> _Schema | None:
    """Gives the branch with only the kind and the values that a plain type has too, or None for none."""
    if values := _values_of(own):
        kinds = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}
        allowed = (one for one in values if type(one) in kinds.get(branch["type"], ()))
        values = [one for one in allowed if one in (_values_of(branch) or [one])]
        return branch | {"enum": values} if values else None
    if {own.get("type"), branch["type"]} == {"integer", "number"}:
        return branch | {"type": "integer"}
    return branch if own.get("type") == branch["type"] and "properties" not in own else None


def _is_schema_of(branch: _Schema, model: type[Checked]) -> bool:
    """Tells whether a branch is that of the class's record and variant, by its keys and its tags."""
    shape, properties = binding_of(model).shape, branch.get("properties")
    if properties is None:
        return False
    if tag := shape.record.get("discriminator"):
        tags = properties.get(tag, {}).get("enum", ())
        return model.__variant__ in tags if model.__variant__ else bool(tags)
    if properties.keys() - shape.injected != shape.fields.keys() - shape.injected:
        return False
    enums = (
        (field.type.get("values"), properties.get(field.name, {}).get("enum"))
        for field in shape.fields.values()
    )
    return all(own == listed for own, listed in enums if own and listed)


def _holds_any(contract: Contract, use: Use, seen: tuple[Use, ...] = ()) -> bool:
    type_ = contract.type(use)
    parts = [type_["of"]] if "of" in type_ else [member["type"] for member in type_.get("members", ())]
    inner = (_holds_any(contract, part, (*seen, use)) for part in parts if part not in seen)
    return type_["kind"] == "any" or any(inner)


def _one_of(branches: list[_Schema]) -> _Schema:
    return branches[0] if len(branches) == 1 and "$ref" not in branches[0] else {"anyOf": branches}


def _with_notes(schema: _Schema, *notes: str | None) -> _Schema:
    text = " ".join(dict.fromkeys(filter(None, [*notes, schema.get("description")])))
    return schema | {"description": text} if text else schema

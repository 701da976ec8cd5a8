"""Random types as people write them in Pydantic and in Zod, and random values for their schemas."""

import json
import sys
import types
from functools import reduce
from operator import getitem
from typing import NamedTuple

from pydantic import TypeAdapter

from support.project import ROOT


class Source(NamedTuple):
    python: str
    zod: str
    default: object = None  # a valid value, for a field that is given a default


LEAVES = [
    Source("str", "z.string()", ""),
    Source("bool", "z.boolean()", False),
    Source("int", "z.int()", 0),
    Source("float", "z.number()", 0.5),
    Source("Any", "z.unknown()", {"a": [1]}),
    Source("JsonValue", "z.json()", 1),
    Source("Annotated[str, Field(min_length=1, max_length=3)]", "z.string().min(1).max(3)", "no"),
    Source("Annotated[str, Field(pattern='^[a-c]+$')]", "z.string().regex(/^[a-c]+$/)", "abc"),
    Source("Annotated[int, Field(gt=0, le=3)]", "z.int().gt(0).lte(3)", 1),
    Source("Annotated[float, Field(gt=0, lt=1)]", "z.number().gt(0).lt(1)", 0.5),
    Source(
        "Annotated[float, Field(ge=-1, description='Not: less.')]", "z.number().gte(-1).describe('N.')", 2
    ),
    Source("date", "z.iso.date()", "2024-02-29"),
    Source("datetime", "z.iso.datetime()"),
    Source("AwareDatetime", "z.iso.datetime({ offset: true })"),
    Source("time", "z.iso.time()"),
    Source("UUID", "z.uuid()"),
    Source("HttpUrl", "z.url()"),
    Source("Annotated[str, Field(json_schema_extra={'format': 'email'})]", "z.email()"),
    Source("Literal[True]", "z.literal(true)", True),
    Source("Literal[False, 'no']", "z.literal([false, 'no'])", False),
    Source("Literal['a']", "z.literal('a')", "a"),
    Source("Literal['a', 'b', 'null']", "z.enum(['a', 'b', 'null'])", "b"),
    Source("Literal[1, 3]", "z.literal([1, 3])", 3),
    Source("Literal[2, 'a', '', 0.5, None]", "z.literal([2, 'a', '', 0.5, null])", 2),
    Source("Colour", "z.union([z.literal('red'), z.literal('blue').describe('Cold.')])", "red"),
    Source("Level", "z.enum({ low: 1, high: 2 })", 1),
    Source("set[int]", "z.array(z.int()).meta({ uniqueItems: true })"),
    Source("tuple[float, float]", "z.tuple([z.number(), z.number()])"),
    Source("dict", "z.partialRecord(z.enum(['a', 'b']), z.int())", {}),
    Source("dict[Colour, int]", "z.record(z.enum(['a', 'b']), z.int())"),
]
FIELD_NAMES = ["a", "b", "name", "entries", "type", "default", "properties", "items", "error", "userId"]
_PYTHON_HEAD = """
from datetime import date, datetime, time
from enum import IntEnum, StrEnum
from typing import Annotated, Any, Literal, Optional, Union
from uuid import UUID
from pydantic import AwareDatetime, BaseModel, Field, HttpUrl, JsonValue
Colour = StrEnum("Colour", ["red", "blue"])
Level = IntEnum("Level", ["low", "high"])
"""


class RandomModel:
    def __init__(self, rng):
        self._rng = rng
        self._python, self._zod = [], []
        self._finished, self._open = [], []
        self._count = 0
        self._root = self._record(3) if rng.random() < 0.6 else self._type(3)
        self._options = {
            "io": rng.choice(["input", "output"]),
            "reused": rng.choice(["inline", "ref"]),
            "target": rng.choice(["draft-2020-12", "draft-7"]),
        }

    def pydantic_schema(self):
        module = sys.modules["random_model"] = types.ModuleType("random_model")
        code = "\n".join([_PYTHON_HEAD, *self._python, f"Root = {self._root.python}"])
        try:
            exec(code, vars(module))
            return TypeAdapter(module.Root).json_schema()
        finally:
            del sys.modules["random_model"]

    def zod_expression(self):
        call = f"z.toJSONSchema({self._root.zod}, {json.dumps(self._options)})"
        return f"(() => {{ {' '.join(self._zod)} return {call}; }})()"

    def _type(self, depth):
        makers = [self._list, self._map, self._nullable, self._union, self._tagged, self._record, self._again]
        makers += [self._again] * 2
        is_leaf = depth == 0 or self._rng.random() < 0.5 - depth / 10
        return self._rng.choice(LEAVES) if is_leaf else self._rng.choice(makers)(depth - 1)

    def _list(self, depth):
        item = self._type(depth)
        if self._rng.random() < 0.5:
            return Source(f"list[{item.python}]", f"z.array({item.zod})", [])
        python = f"Annotated[list[{item.python}], Field(min_length=1, max_length=2)]"
        return Source(python, f"z.array({item.zod}).min(1).max(2)")

    def _map(self, depth):
        value = self._type(depth)
        return Source(f"dict[str, {value.python}]", f"z.record(z.string(), {value.zod})", {})

    def _nullable(self, depth):
        inner = self._type(depth)
        return Source(f"Optional[{inner.python}]", f"{inner.zod}.nullable()", inner.default)

    def _union(self, depth):
        python, zod, defaults = zip(*(self._type(depth) for _ in range(self._rng.randint(2, 3))), strict=True)
        return Source(f"Union[{', '.join(python)}]", f"z.union([{', '.join(zod)}])", defaults[-1])

    def _tagged(self, depth):
        tags = self._rng.choice([["ok", "failed"], ["x", "y", "z"], [1, 2], ["+", "-"]])
        shared = self._rng.sample(FIELD_NAMES, 1)  # each member gives it a type of its own
        python, zod, _ = zip(*(self._record(depth, tag, shared) for tag in tags), strict=True)
        python = f"Annotated[Union[{', '.join(python)}], Field(discriminator='kind')]"
        return Source(python, f"z.discriminatedUnion('kind', [{', '.join(zod)}])")

    def _again(self, depth):
        """A record that is used twice, or one that holds itself."""
        if self._open and self._rng.random() < 0.7:
            name = self._rng.choice(self._open)
            lazy = f"z.lazy(() => {name})"
            return self._rng.choice(
                [
                    Source(f"list['{name}']", f"z.array({lazy})", []),
                    Source(f"Optional['{name}']", f"{lazy}.nullable()"),
                    Source(f"dict[str, '{name}']", f"z.record(z.string(), {lazy})", {}),
                    Source(f"Union[int, '{name}']", f"z.union([z.int(), {lazy}])", 1),
                ]
            )
        return self._rng.choice(self._finished) if self._finished else self._record(depth)

    def _record(self, depth, tag=None, shared=()):
        self._count += 1
        name = f"Model{self._count}"
        self._open.append(name)
        keys = dict.fromkeys([*shared, *self._rng.sample(FIELD_NAMES, self._rng.randint(1, 3))])
        fields = [self._field(key, depth) for key in keys]
        self._open.pop()
        if tag is not None:
            default = self._rng.choice(["", f" = {tag!r}"])
            fields.append((f"kind: Literal[{tag!r}]{default}", f"kind: z.literal({tag!r})"))
        python, zod = zip(*fields, strict=True)
        extra = self._rng.choice(["ignore", "forbid"])
        self._python.append("\n    ".join([f"class {name}(BaseModel, extra={extra!r}):", *python]))
        maker = "object" if extra == "ignore" else "strictObject"
        self._zod.append(f"const {name} = z.{maker}({{ {', '.join(zod)} }});")
        self._finished.append(Source(name, name))
        return self._finished[-1]

    def _field(self, name, depth):
        python, zod, default = self._type(depth)
        choices = [
            (f"{name}: {python}", f"{name}: {zod}"),
            (f"{name}: Optional[{python}] = None", f"{name}: {zod}.nullable().default(null)"),
            (f"{name}: {python} = Field(default_factory=object)", f"{name}: {zod}.optional()"),
        ]
        if default is not None:
            choices.append(
                (f"{name}: {python} = {default!r}", f"{name}: {zod}.default({json.dumps(default)})")
            )
        return self._rng.choice(choices)


def zod_schemas(project, expressions):
    zod = json.dumps((ROOT / "node_modules/zod/index.js").as_uri())
    project.write(
        "zod.mjs", f"import * as z from {zod}; console.log(JSON.stringify([{', '.join(expressions)}]));"
    )
    return json.loads(project.spawn("node", "zod.mjs").stdout)


# Each kind's values lie on and around the limits above. Texts on which validators differ are left out.
_TEXTS = {
    None: ["", "a", "abc", "abcd", "x", "null", "12:30", "😀😀😀"],
    "date": ["2024-02-29", "2025-12-31", "2025-02-29", "2025-1-1"],
    "date-time": [
        "2025-01-31T12:00:00Z",
        "2025-01-31T12:00:00.5+02:00",
        "2025-01-31t12:00:00z",
        "2025-01-31T12:00:00",
    ],
    "time": ["12:00:00Z", "23:59:59-05:00", "12:00:00", "25:00:00Z"],
    "uuid": ["3f2b8c1e-9a4d-4e6f-8b7a-0c1d2e3f4a5b", "3f2b8c1e-9a4d-0e6f-0b7a-0c1d2e3f4a5b", "3f2b8c1e"],
    "uri": ["https://example.com/a?b=c", "mailto:a@example.com", "example.com"],
    "email": ["a.b@example.com", "a!@example.com", "a@@example.com"],
}
_SCALARS = {
    "integer": [-2, 0, 1, 2, 3, 4],
    "number": [-2, -1, 0, 0.5, 0.25, 1],
    "boolean": [True, False],
    "null": [None],
}
_ANYTHING = [None, True, 0, 1, 2, 0.5, "", "a", "1", [], [None], [1], {}, {"a": 1}]


def random_value(rng, schema, root, depth=0):
    """Mostly of the schema's shape, and now and then wrong in one place."""

    def inner(part):
        return random_value(rng, part, root, depth + 1)

    if not isinstance(schema, dict) or depth > 12 or rng.random() < 0.04:
        return rng.choice(_ANYTHING)
    if "$ref" in schema:
        return inner(reduce(getitem, schema["$ref"].split("/")[1:], root))
    if branches := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return inner(rng.choice(branches))
    if "enum" in schema or "const" in schema:
        return rng.choice(schema.get("enum") or [schema["const"]])
    kind = rng.choice(schema["type"]) if isinstance(schema.get("type"), list) else schema.get("type")
    if kind == "array":
        items = schema.get("prefixItems") or schema.get("items")
        return [
            inner(items[0] if isinstance(items, list) else items)
            for _ in range(rng.choice([0, 1, 1, 2, 2, 3]))
        ]
    if kind == "object":
        keys = ["a", "b"] if "enum" in schema.get("propertyNames", ()) else ["a", "red", "__proto__"]
        parts = schema.get("properties") or dict.fromkeys(keys, schema.get("additionalProperties"))
        required = schema.get("required", ())
        return {key: inner(parts[key]) for key in parts if rng.random() < (0.97 if key in required else 0.5)}
    return rng.choice(_TEXTS[schema.get("format")] if kind == "string" else _SCALARS.get(kind, _ANYTHING))

"""Seeded random registries of every shape. `random_values` has values that they accept."""

from support.random_values import FORMATS, PATTERNS
from support.random_values import random_value as random_value

FIELD_NAMES = [
    *("from", "lambda", "schema", "model_config", "list", "str", "Field", "line-start", "constructor"),
    *("toString", "properties", "type", "required", "items", "a.b", "_hidden", "2nd", "json", "copy"),
    *("title", "count", "note", "owner", "size", "reason", "tags", "level", "score", "summary"),
]
ENUM_VALUES = ["low", "high", "no", "08", "NEEDS WORK", "größer", "a/b", "null", "constructor"]
VARIANT_NAMES = ["bug", "style", "cross_file", "doc-gap", "valueOf"]
DESCRIPTIONS = [
    "Plain words.",
    'Holds """ and ends in \\',
    "Ends a comment */ or --> here | there",
    "---\n```\nan open fence",
    "{{ x }} {% raw %} ${y} `z`",
    "A line\u2028separator, ünïcödé and 🙂",
    "<!-- contractc:end output -->",
]


def random_registry(rng, recursion=True):
    """Gives plain data, to be written as registry.yaml. It needs no other file."""
    builder = _Builder(rng, recursion)
    for _ in range(rng.randint(1, 2)):
        builder.add_enum()
    kinds = [
        builder.add_record,
        builder.add_family,
        builder.add_union,
        builder.add_alias,
        builder.add_derived,
    ]
    for add in [builder.add_record, *rng.choices(kinds, [3, 3, 2, 2, 1], k=rng.randint(2, 6))]:
        add()
    agents = {f"agent-{number}": builder.agent() for number in range(rng.randint(2, 4))}
    return {"version": 1, "name": "sample", "types": builder.types, "agents": agents}


class _Builder:
    """A type uses only earlier ones and itself, and a condition only earlier fields, so each has values."""

    def __init__(self, rng, recursion):
        self.rng = rng
        self.recursion = recursion
        self.types = {}

    def chance(self, probability):
        return self.rng.random() < probability

    def name(self, kind):
        return f"{kind}{len(self.types)}"

    def named(self, *kinds):
        return [name for name in self.types if name.startswith(kinds)]

    def add_enum(self):
        values = self.rng.sample(ENUM_VALUES, self.rng.randint(2, 4))
        meanings = {value: self.rng.choice(DESCRIPTIONS) for value in values}
        numbers = self.rng.sample(range(-1, 6), len(values))
        self.types[self.name("Choice")] = {"enum": self.rng.choice([values, meanings, numbers])}

    def add_alias(self):
        self.types[self.name("Alias")] = self.described(self.typed())

    def add_union(self):
        name = self.name("Union")
        members = self.members()
        if self.recursion and self.chance(0.3):
            scalars = [member for member in members if isinstance(member, str)]
            members = [*scalars, self.rng.choice([[name], {"map": name}])]
        self.types[name] = self.described(
            {"any_of": members, **({"nullable": True} if self.chance(0.2) else {})}
        )

    def add_record(self):
        name = self.name("Record")
        fields = self.fields(self.rng.sample(FIELD_NAMES, self.rng.randint(1, 4)))
        if self.chance(0.2):
            fields["sender"] = {"type": "string", "injected": self.rng.choice(["agent", "code"])}
        self.types[name] = self.described({"fields": fields | self.holding(name)})

    def add_derived(self):
        base = self.rng.choice(self.named("Record", "Family"))
        free = [name for name, spec in self.types[base]["fields"].items() if _stands_alone(spec)]
        self.types[self.name("Brief")] = (
            {"from": base, "pick": self.rng.sample(free, self.rng.randint(1, len(free)))}
            if free
            else {"from": base}
        )

    def add_family(self):
        """Adds a record with variants."""
        rng, name, names = self.rng, self.name("Family"), self.rng.sample(FIELD_NAMES, 12)
        tags = rng.sample(VARIANT_NAMES, rng.randint(2, 3))
        tag = {"type": "string", "required": True}
        common = self.fields(names[: rng.randint(1, 4)], {"kind": {**tag, "tags": tags}})
        optional = [key for key, spec in common.items() if _is_free(spec) and not spec.get("required")]
        shared = self.scalar()
        variants = {}
        for number, variant in enumerate(tags):
            fields = self.fields(names[4 + 2 * number :][: rng.randint(0, 2)], common)
            if self.chance(0.4):
                fields["shared"] = {**shared, "required": self.chance(0.7)}
            requires = rng.sample(optional, rng.randint(0, len(optional)))
            refine = {key: self.refinement(spec) for key, spec in common.items() if self.chance(0.25)}
            variants[variant] = {"fields": fields, "requires": requires, "refine": refine}
        if self.chance(0.5):
            common["sender"] = {"type": "string", "injected": "agent"}
        fields = {"kind": tag, **common, **self.holding(name)}
        self.types[name] = {"discriminator": "kind", "fields": fields, "variants": variants}

    def holding(self, name):
        ways = [
            {"type": name},
            {"type": [name], "required": self.chance(0.5)},
            {"type": {"map": name}},
            {"type": name, "required": True, "nullable": True},
        ]
        return {"inner": self.rng.choice(ways)} if self.recursion and self.chance(0.3) else {}

    def refinement(self, spec):
        if "default" not in spec and spec["type"] in self.named("Choice") and self.chance(0.7):
            return {"enum": list(self.types[spec["type"]]["enum"])[1:]}
        if spec.keys() <= {"type", "required", "description"} and spec["type"] in ("integer", "number"):
            return {"maximum": self.rng.randint(0, 9)}
        return {"description": self.rng.choice(DESCRIPTIONS)}

    def agent(self):
        if self.chance(0.25):
            return {"description": "Has two jobs.", "tasks": {key: self.job() for key in ("pack", "un-pack")}}
        return {"description": self.rng.choice(DESCRIPTIONS), **self.job()}

    def job(self):
        name = self.rng.choice(list(self.types)[-4:])
        job = {"returns": self.rng.choice([name, name, name, [name], {"map": name}])}
        variants = list(self.types[name].get("variants", ()))
        if variants and self.chance(0.7):
            job["variants"] = self.rng.sample(variants, self.rng.randint(1, len(variants)))
        return job | ({"receives": self.rng.choice(list(self.types))} if self.chance(0.3) else {})

    def described(self, spec):
        return spec | {"description": self.rng.choice(DESCRIPTIONS)} if self.chance(0.4) else spec

    def scalar(self):
        low, pattern = self.rng.randint(0, 3), self.rng.choice(list(PATTERNS))
        return self.rng.choice(
            [
                {"type": "string"},
                {"type": "string", "min_length": low, "max_length": low + self.rng.randint(0, 9)},
                {"type": "string", "style": self.rng.choice(["line", "paragraph"])},
                {"type": "string", "pattern": pattern, "example": PATTERNS[pattern][0]},
                {"type": "string", "format": self.rng.choice(list(FORMATS))},
                {"type": "string", "format": self.rng.choice(["date", "date-time"])},
                {"type": "integer"},
                {"type": "integer", "minimum": low - 1, "maximum": low + 5},
                {"type": "integer", "exclusive_minimum": low - 1.5, "exclusive_maximum": low + 2},
                {"type": "number", "minimum": low / 2},
                {"type": "number", "maximum": low + 0.5},
                {"type": "number", "exclusive_minimum": 0, "maximum": 1},
                {"type": "boolean"},
                {"type": "boolean", "const": low > 1},
            ]
        )

    def members(self):
        """Gives members with at most one list or map, since under a strict profile the two look alike."""
        plain = ["string", "integer", "boolean", *self.named("Choice", "Record", "Family", "Brief") * 2]
        members = self.rng.sample(sorted(set(plain)), 2) + self.rng.sample(plain, self.rng.randint(0, 1))
        if self.chance(0.3):
            members.append(self.rng.choice([[members[0]], {"map": members[1]}]))
        return members

    def typed(self):
        """Gives the keys that give a field or an alias its type."""
        others = [*self.types, *self.named("Choice") * 2, "any", {"any_of": self.members()}]
        spec = self.scalar() if self.chance(0.45) else {"type": self.rng.choice(others)}
        if spec["type"] in self.named("Record", "Family", "Brief") or (
            "example" not in spec and self.chance(0.3)
        ):
            spec = self.collection(spec)
        return spec | {"nullable": True} if self.chance(0.15) else spec

    def collection(self, spec):
        if self.chance(0.3):
            return spec | {"type": {"map": self.rng.choice([spec["type"], [spec["type"]]])}}
        limits = [{}, {"min_items": 1}, {"max_items": 2}, {"min_items": 2, "max_items": 3}]
        if spec["type"] in ["string", "integer", "number", "any", *self.named("Choice")]:
            limits += [{"unique_items": True}] * 3
        item = self.rng.choice(
            [spec["type"]] * 4 + [{"any_of": [spec["type"], None]}] * (spec["type"] != "any")
        )
        return spec | {"type": [item]} | self.rng.choice(limits)

    def fields(self, names, siblings=None):
        fields = {}
        for name in names:
            records = self.named("Record", "Family", "Brief")
            spec = self.described(
                {"type": self.rng.choice(records)} if records and self.chance(0.15) else self.typed()
            )
            if self.chance(0.45):
                spec["required"] = True
            elif self.chance(0.3) and (defaults := self.defaults(spec)):
                spec["default"] = self.rng.choice(defaults)
            else:
                spec |= self.conditions({**(siblings or {}), **fields})
            fields[name] = spec | ({"was": [f"old-{name}"]} if self.chance(0.1) else {})
        return fields

    def defaults(self, spec):
        type_, defaults = spec["type"], [None] * spec.get("nullable", False)
        if isinstance(type_, list) and "min_items" not in spec:
            return [*defaults, []]
        if type_ in self.named("Choice"):
            return [*defaults, *self.types[type_]["enum"]]
        if "const" in spec:
            return defaults + [spec["const"]] * (type_ == "boolean")
        if spec.get("format") and type_ == "string":
            return [*defaults, FORMATS[spec["format"]][0]]
        return defaults + {"boolean": [True, False], "any": [{"a": [1]}, None]}.get(str(type_), [])

    def conditions(self, earlier):
        enums = {
            name: spec.get("tags") or list(self.types[spec["type"]]["enum"])
            for name, spec in earlier.items()
            if "tags" in spec or (spec["type"] in self.named("Choice") and "default" not in spec)
        }
        free = [name for name, spec in earlier.items() if _is_free(spec)]
        conditions = {}
        if enums and self.chance(0.7):
            tested = self.rng.sample([*enums], min(len(enums), self.rng.choice([1, 1, 2])))
            when = {
                key: self.rng.sample(enums[key], self.rng.randint(1, len(enums[key]) - 1)) for key in tested
            }
            keys = self.rng.choice([["required_when"], ["only_when"], ["required_when", "only_when"]])
            conditions |= dict.fromkeys(keys, when)
        if free and self.chance(0.3):
            conditions["requires"] = [self.rng.choice(free)]
        return conditions


def _stands_alone(spec):
    return not {"requires", "required_when", "only_when", "injected"} & spec.keys()


def _is_free(spec):
    """Tells whether a condition may require the field."""
    return _stands_alone(spec) and "default" not in spec

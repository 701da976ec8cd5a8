"""Random edits of random registries, with the checker as the judge of what they did."""

import copy
import json
import random
from collections import Counter

from contractc.diagnostics import CommandError, Problems
from contractc.diff import compare
from contractc.frontend import load_text
from contractc.runtime.checker import check
from contractc.runtime.contract import Contract
from contractc.targets.build import Build
from support.random_registries import PATTERNS, random_registry, random_value

BOUNDS = ["minimum", "maximum", "min_length", "max_length", "min_items", "max_items"]
CONDITIONS = ["requires", "required_when", "only_when"]


def loaded(data):
    return load_text(json.dumps(data, indent=1, ensure_ascii=False), "registry.yaml", None, Problems())


def toggle(rng, items, choices):
    choice = rng.choice(list(choices))
    items.remove(choice) if choice in items else items.append(choice)


def edit_field(rng, types, fields):
    spec = fields[rng.choice([*fields])]
    match rng.randrange(7):
        case 0:
            spec["required"] = not spec.get("required")
        case 1:
            bound = rng.choice([key for key in BOUNDS if key in spec] or BOUNDS)
            spec[bound] = spec.get(bound, 2) + rng.choice([-1, 1])
        case 2:
            del spec[rng.choice([*spec])]
        case 3:
            kind = rng.choice(["string", "integer", "number", *types])
            spec["type"] = [kind] if isinstance(spec["type"], list) else kind
        case 4:
            spec |= rng.choice(
                [{"style": "line"}, {"style": "paragraph"}, {"pattern": rng.choice([*PATTERNS])}]
            )
        case 5:
            spec["injected"] = "agent"
        case 6:
            fields.pop(rng.choice([*fields]))


def edit_condition(rng, types, fields):
    if rng.random() < 0.3:
        fields["added"] = {"type": rng.choice(["string", "Choice0"])}
    spec, key, tested = fields[rng.choice([*fields])], rng.choice(CONDITIONS), rng.choice([*fields, "kind"])
    if key == "requires":
        toggle(rng, spec.setdefault(key, []), [tested])
    else:
        when = spec[key] = copy.deepcopy(spec.get(key, {}))
        values = types["Item"]["variants"] if tested == "kind" else types[fields[tested]["type"]]["enum"]
        toggle(rng, when.setdefault(tested, []), values)
        if not when[tested]:
            del when[tested]


def edit(rng, data):
    types, item = data["types"], data["types"]["Item"]
    variant = rng.choice([*item["variants"].values()])
    fields = rng.choice([types["Part"], types["Reply"], item, item, variant])["fields"]
    match rng.randrange(12):
        case 0:
            values = types["Choice0"]["enum"] = list(types["Choice0"]["enum"])
            toggle(rng, values, [values[-1], "added"])
        case 1:
            toggle(rng, variant["requires"], item["fields"])
        case 2:
            toggle(rng, data["agents"]["agent-0"].setdefault("variants", []), item["variants"])
        case 3:
            item["variants"]["added"] = {
                "fields": {"own": {"type": "string", "required": True}},
                "requires": [],
            }
        case 4:
            source, target = rng.sample([item["fields"], variant["fields"]], 2)
            name = rng.choice([*source])
            target[name] = source.pop(name)
        case 5 | 6 | 7:
            edit_field(rng, types, fields)
        case _:
            edit_condition(rng, types, fields)


def edited(rng, data):
    """Edits are blind, so those that give no valid registry are drawn again."""
    while True:
        changed = json.loads(json.dumps(data))
        try:
            for _ in range(rng.choice([1, 1, 2])):
                edit(rng, changed)
        except (LookupError, TypeError):
            continue
        try:
            return loaded(changed)
        except CommandError:
            continue


def test_unless_values_are_touched_all_that_was_valid_still_is():
    outcomes = Counter()
    for seed in range(30):
        rng = random.Random(seed)
        data = random_registry(rng)
        old = loaded(data)
        values = {
            name: [random_value(rng, type_) for _ in range(40)] for name, type_ in old.contracts.items()
        }
        assert compare(old, loaded(data)) == []
        for _ in range(5):
            new = edited(rng, data)
            changes = compare(old, new)
            tables = Build(new, Problems()).tables
            contracts = {name: Contract(tables, name) for name in values}
            rejected = any(check(contracts[name], value) for name in values for value in values[name])
            warned = any("values" in change.touches and change.level == "breaking" for change in changes)
            assert warned or not rejected, (seed, changes)
            outcomes[warned, rejected] += bool(changes)

    # It is tried from both sides, and seldom warns for nothing.
    assert min(outcomes[False, False], outcomes[True, True]) > 30
    assert outcomes[True, False] < outcomes[True, True] / 2

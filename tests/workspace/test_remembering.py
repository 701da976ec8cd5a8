"""An edit costs only what it touched, and what is kept from earlier runs never changes an answer."""

import copy
import dataclasses
import json
import random

import pytest

from contractc import ir
from contractc.diagnostics import CommandError, Problems
from contractc.frontend import load_text
from contractc.ir import remembering
from contractc.ir.fingerprints import fingerprint
from contractc.lowering.schema.profiles import PROFILES
from support.project import Project
from support.random_edits import EDITS, add_agent, add_recursion
from support.random_registries import random_registry

CHAIN = """
    version: 1
    name: chain
    types:
      Leaf: {enum: {one: One.}}
      Node: {fields: {leaf: {type: Leaf, default: one}, next: {type: [Node]}}}
      Apart: {fields: {text: {type: string}}}
    agents:
      walker: {description: Walks., returns: Node}
"""


def loaded(text):
    return load_text(text, "registry.yaml", None, Problems())


@pytest.mark.parametrize(
    "old, new, is_same",
    [
        ("    types:", "    # A comment moves every line.\n    types:", True),
        ("text: {type: string}", "text: {type: integer}", True),
        ("One.", "The first.", False),
        ("{type: Leaf, default: one}", "{type: Leaf}", False),
        ("[Node]", "[Apart]", False),
        ("Walks.", "Runs.", False),
    ],
)
def test_a_fingerprint_covers_all_that_a_node_leads_to_and_no_more(old, new, is_same):
    one, other = (fingerprint(loaded(text).agents["walker"]) for text in (CHAIN, CHAIN.replace(old, new)))
    assert (one == other) is is_same


def test_values_that_python_calls_equal_have_their_own_fingerprints():
    values = [
        1,
        1.0,
        True,
        "1",
        [1],
        (1,),
        {1: 0},
        {"1": 0},
        {"a": 0, "b": 0},
        {"b": 0, "a": 0},
        ir.Default(1),
    ]
    assert len(set(map(fingerprint, values))) == len(values)


def test_a_type_that_holds_itself_differs_from_a_copy_that_holds_the_original():
    node = loaded(CHAIN).types["Node"]
    assert fingerprint(node) != fingerprint(dataclasses.replace(node))


def test_an_object_with_state_of_its_own_is_refused():
    with pytest.raises(TypeError, match="Problems has no fingerprint"):
        fingerprint([loaded(CHAIN).types["Leaf"], Problems()])


def fleet(size):
    variants = {f"topic_{n}": {"fields": {f"note_{n}": {"type": "string"}}} for n in range(size)}
    finding = {"discriminator": "kind", "fields": {"kind": {"type": "string", "required": True}}}
    types = {"Finding": finding | {"variants": variants}, "Reply": {"fields": {"all": {"type": ["Finding"]}}}}
    agents = {
        f"a-{name}": {"description": "Looks.", "returns": "Reply", "variants": [name]} for name in variants
    }
    return {"version": 1, "name": "fleet", "types": types, "agents": agents}


@pytest.mark.slow
def test_the_work_that_an_edit_repeats_does_not_grow_with_the_other_agents(tmp_path, monkeypatch):
    recall, misses = remembering.Memory.recall, []

    def counting(memory, key):
        misses[-1] += recall(memory, key) is None
        return recall(memory, key)

    monkeypatch.setattr(remembering.Memory, "recall", counting)
    for size in (30, 60):
        project = Project(tmp_path / str(size)).write("registry.yaml", fleet(size))
        misses.append(0)
        project.generate().edit("registry.yaml", '"note_3"', '"remark"')
        misses.append(0)
        project.generate()
    cold, edit, larger_cold, larger_edit = misses
    assert 0 < edit == larger_edit < cold / 4 < larger_cold / 6


def reword(rng, data):
    holders = [*data["types"].values(), *data["agents"].values()]
    holders += [field for holder in holders for field in holder.get("fields", {}).values()]
    rng.choice(holders)["description"] = f"Says {rng.randrange(100)}."


def reorder(rng, data):
    members = rng.choice(
        [data["types"], data["agents"], *(one.get("fields", {}) for one in data["types"].values())]
    )
    name = rng.choice([*members])
    members[name] = members.pop(name)


def retarget(rng, data):
    python = {"style": rng.choice(["pydantic", "stdlib"]), "prompts": rng.random() < 0.5}
    data["targets"] |= {"python": python, "schemas": {"profiles": rng.sample([*PROFILES], 2)}, "codex": {}}
    data["prettier"] = rng.random() < 0.5


def edited(rng, data):
    """Gives the registry after one edit that still compiles."""
    while True:
        changed = copy.deepcopy(data)
        try:
            rng.choice([*EDITS, *[reword, reorder, retarget] * 2, add_agent, add_recursion])(rng, changed)
            loaded(json.dumps(changed, ensure_ascii=False))
        except (LookupError, TypeError, CommandError):
            continue
        return changed


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_after_random_edits_every_byte_is_as_without_the_cache(tmp_path, seed):
    rng = random.Random(seed)
    data, cached, plain = random_registry(rng), Project(tmp_path / "cached"), Project(tmp_path / "plain")
    written = 0
    for _ in range(10):
        attempt = edited(rng, data)
        ours = cached.write("registry.yaml", attempt).run("generate")
        theirs = plain.write("registry.yaml", attempt).run("generate", "--no-cache")
        assert (ours.exit_code, ours.output) == (theirs.exit_code, theirs.output)
        assert cached.snapshot() == plain.snapshot()
        if ours.exit_code == 0:  # a target may refuse what the front end took
            data, written = attempt, written + 1
    assert written > 3

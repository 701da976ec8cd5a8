"""Random edits of random registries, with the checker and `merge` as the judges of what they did."""

import json
import os
import random
from collections import Counter

import pytest

from contractc.diagnostics import CommandError, Problems
from contractc.diff import compare
from contractc.frontend import load_text
from contractc.runtime import records
from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge_value
from contractc.targets.build import Build
from support.random_edits import EDITS
from support.random_registries import random_registry
from support.random_values import random_value

pytestmark = pytest.mark.slow

SEEDS = int(os.environ.get("DIFF_SEEDS", "30"))


def loaded(data):
    return load_text(json.dumps(data, indent=1, ensure_ascii=False), "registry.yaml", None, Problems())


def edited(rng, data, edit):
    """None if this edit finds nothing to change that still compiles."""
    for _ in range(8):
        changed = json.loads(json.dumps(data))
        try:
            for one in [edit, *rng.sample(EDITS, rng.random() < 0.2)]:
                one(rng, changed)
        except (LookupError, TypeError):
            continue
        try:
            return loaded(changed)
        except CommandError:
            continue
    return None


def readings(registry, replies):
    """For each contract, what code gets from each reply, or None where that is refused."""
    tables = Build(registry, Problems()).tables

    def reading(contract, reply):
        verdict = judge_value(contract, reply)
        if not verdict.ok:
            return None
        found = records.walk(contract, verdict.value)
        classes = {steps: type_["name"] for steps, type_, _ in found if type_["kind"] == "record"}
        merged = records.merge(tables, {contract.name: verdict.value}) if contract.agent else []
        return classes, sorted(name for name, _ in merged)

    contracts = {name: Contract(tables, name) for name in replies if name in registry.contracts}
    return {
        name: [reading(contracts[name], reply) if name in contracts else None for reply in replies[name]]
        for name in replies
    }


def test_an_edit_does_no_more_than_diff_says():
    outcomes, tried = Counter(), Counter()
    for seed in range(SEEDS):
        rng = random.Random(seed)
        data = random_registry(rng)
        old = loaded(data)
        assert compare(old, loaded(data)) == [], seed
        replies = {name: [random_value(rng, old.as_sent(name)) for _ in range(12)] for name in old.contracts}
        before = readings(old, replies)
        for edit in rng.sample(EDITS, 8):
            if not (new := edited(rng, data, edit)):
                continue
            changes, after = compare(old, new), readings(new, replies)
            context = seed, edit.__name__, changes
            pairs = [
                (name, *pair) for name in replies for pair in zip(before[name], after[name], strict=True)
            ]
            rejected = {name for name, was, now in pairs if was and not now}
            warnings = [change for change in changes if "values" in change.touches]
            assert warnings or not rejected, context
            warned_agents = {agent for change in warnings for agent in change.agents}
            assert {old.tasks[name].agent for name in rejected & old.tasks.keys()} <= warned_agents, context
            if all(change.level != "breaking" for change in changes):
                # A new default may add a record, but none that was there changes its class.
                assert all(was[0].items() <= now[0].items() for _, was, now in pairs if was), context
                assert all(was[1] == now[1] for _, was, now in pairs if was), context
            outcomes[bool(warnings), bool(rejected)] += bool(changes)
            tried[edit] += bool(changes)

    # It is tried from both sides and with every edit, and seldom warns for nothing.
    assert min(outcomes[False, False], outcomes[True, True]) > SEEDS, outcomes
    assert outcomes[True, False] < outcomes[True, True] / 2, outcomes
    assert all(tried[edit] for edit in EDITS)

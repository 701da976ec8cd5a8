"""The member of a union is chosen once, on the value as it was sent."""

import json

import pytest

from contractc.runtime.core.contract import Contract
from contractc.runtime.records import merge, project, walk
from contractc.runtime.replies import judge
from support.javascript import JS_ONLY, run_js
from support.project import Project
from support.reviews import places, tables_of

REGISTRY = f"""\
version: 1
name: desk
targets: {json.dumps(JS_ONLY)}
types:
  Refund: {{fields: {{order: {{type: string, required: true}}, reason: {{type: string, required: true}}}}}}
  Lookup:
    fields:
      order: {{type: string, required: true}}
      reason: {{type: string, default: none}}
      by: {{type: string, injected: agent}}
  Action: {{any_of: [Refund, Lookup]}}
  Actions: {{any_of: [[Refund], [Lookup]]}}
  Twice: {{type: [Lookup], unique_items: true}}
  Value: {{any_of: [string, number, [Value], {{map: Value}}]}}
  Prose: {{fields: {{body: {{type: string, required: true}}, picture: {{type: string, required: true}}}}}}
  Points: {{fields: {{body: {{type: [string], required: true, min_length: 10}}}}}}
  Page: {{any_of: [Prose, Points]}}
agents:
  one: {{description: Acts., returns: Action}}
  many: {{description: Acts., returns: Actions}}
"""


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("desk")).write("registry.yaml", REGISTRY).generate()


def contract(name):
    return Contract(tables_of(REGISTRY), name)


def judged(desk, name, value, profile="direct"):
    """Gives Python's verdict, which JavaScript must share."""
    verdict = judge(contract(name), value, profile=profile)
    code = "const { ok, errors } = validate(...given); return [errors, ok ? parse(...given) : null]"
    assert run_js(desk, code, [name, value, profile]) == [verdict.errors, verdict.value]
    return verdict


@pytest.mark.parametrize(("agent", "sent"), [("one", {"order": "17"}), ("many", [{"order": "17"}])])
@pytest.mark.slow
def test_a_default_does_not_move_a_value_to_an_earlier_member(desk, agent, sent):
    value = judged(desk, agent, {"result": sent}).value
    for passed_on in (value, project(contract(agent), value)):
        records = [type_["name"] for _, type_, _ in walk(contract(agent), passed_on) if "fields" in type_]
        assert records == ["Lookup"]
    stamped = {"order": "17", "reason": "none", "by": agent}
    assert merge(tables_of(REGISTRY), {agent: value}) == [("Lookup", stamped)]
    code = "const [agent, result] = given; return merge({ [agent]: parse(agent, { result }) })"
    assert run_js(desk, code, [agent, sent]) == [stamped]


def test_a_value_that_was_sent_as_the_earlier_member_stays_that():
    value = judge(contract("one"), {"result": {"order": "17", "reason": "none"}}).value
    assert merge(tables_of(REGISTRY), {"one": value}) == []


@pytest.mark.slow
def test_items_that_their_defaults_make_equal_are_refused(desk):
    verdict = judged(desk, "Twice", [{"order": "1"}, {"order": "1", "reason": "none"}])
    assert places(verdict.errors) == [("/1", "unique_items")]


@pytest.mark.parametrize(
    ("profile", "sent", "meant"),
    [
        ("openai-strict", [{"key": "port", "value": 80}], {"port": 80}),
        ("anthropic-strict", [[{"key": "a", "value": [1]}]], [{"a": [1]}]),
        ("direct", [{"key": "port", "value": 80}], [{"key": "port", "value": 80}]),
    ],
)
@pytest.mark.slow
def test_a_value_is_the_member_whose_form_it_has_in_its_profile(desk, profile, sent, meant):
    assert judged(desk, "Value", sent, profile).value == meant


def test_a_wrong_type_weighs_more_than_limits_in_choosing_the_nearest_member(desk):
    verdict = judged(desk, "Page", {"body": ["one", "two", "three"]})
    assert places(verdict.errors) == [(f"/body/{index}", "min_length") for index in range(3)]


@pytest.mark.slow
def test_a_default_does_not_lift_the_limit_on_the_search_for_faults():
    seen = set()

    class Watched(dict):
        def items(self):
            seen.add(id(self))
            return super().items()

    assert not judge(contract("Twice"), [Watched(order=1) for _ in range(15_000)]).ok
    assert len(seen) == 10_000

"""Hostile replies, each in a process capped at 2 GB and 30 s of processor time."""

import json

import pytest

from support.reviews import REGISTRY, finding, review

pytestmark = pytest.mark.slow

LIMIT = 16 * 1024 * 1024


def filled(unit, before="", after=""):
    return before + unit * ((LIMIT - len(before) - len(after)) // len(unit)) + after


HOSTILE = {
    "opening braces": (lambda: filled("{"), "truncated"),
    "opening brackets": (lambda: filled("["), "too_deep"),
    "nested keys": (lambda: filled('{"a":', before="Here: "), "too_deep"),
    "nested and closed": (lambda: "[" * 500 + "]" * 500, "too_deep"),
    "escaped quotes": (lambda: filled('\\"', before='{"a": "'), "truncated"),
    "many values": (lambda: filled("{} "), "ambiguous"),
    "many broken values": (lambda: '{"a" x} ' * 90_000, "syntax"),
    "many fences": (lambda: filled("```\n", after="{"), "truncated"),
    "many reasoning blocks": (lambda: filled("<think></think>a", after="<think>"), "truncated"),
    "fragments in code spans": (lambda: filled('`{"a"\\"` '), "ambiguous"),
    "keys outside any object": (lambda: filled('"findings": 1\n\n'), "syntax"),
    "comments": (lambda: filled("/**/", before='{"findings": 1', after="}"), "too_large"),
    "open comments": (lambda: filled("{/*"), "truncated"),
    "blank lines in a string": (
        lambda: filled("\n", before='{"findings": [], "complete": ",', after='x"}'),
        "type",
    ),
    "one byte too many": (lambda: " " * LIMIT + "1", "too_large"),
    "endless slips": (lambda: json.dumps(review(*[{"kind": "BUG"}] * 260_000)), "too_large"),
    "faulty items": (lambda: json.dumps(review(*[finding(line_end=None, x=1)] * 100_000)), "too_many"),
    "unknown keys": (lambda: json.dumps(review(**{f"finding{n}": n for n in range(100_000)})), "too_many"),
}


def validated(project, reply, name="finder"):
    project.write("registry.yaml", REGISTRY)
    return project.run_capped("validate", name, "--repair", "--format=json", stdin=reply)


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_reply_gets_a_short_answer(project, name):
    write, code = HOSTILE[name]
    done = validated(project, write())
    assert (done.returncode, done.stderr) == (1, "")
    assert json.loads(done.stdout)["errors"][-1]["code"] == code
    assert len(done.stdout) < 40_000


@pytest.mark.parametrize("level", ["- ", "> ", "1. "])
def test_deeply_nested_markdown_gets_a_short_answer(project, level):
    done = validated(project, filled(level, before="## Report\n\n", after="a"), "Report")
    assert [error["code"] for error in json.loads(done.stdout)["errors"]] == ["too_deep"]


def test_twenty_thousand_findings_are_all_kept(project):
    value = review(*(finding(title=f"Finding {index}", rule="word " * 120) for index in range(20_000)))
    done = validated(project, f"Here:\n```json\n{json.dumps(value, indent=1)}\n```")
    assert json.loads(done.stdout)["value"] == value


OPEN_TYPES = """
    version: 1
    name: limits
    types:
      Counts: {fields: {counts: {type: {map: integer}, required: true}}}
      Tree: {fields: {children: {type: [Tree]}}}
      Blob: {fields: {children: {type: any}}}
"""


@pytest.mark.parametrize(("last", "codes"), [(0, []), ("0", ["type"])])
def test_a_map_with_a_million_keys_gets_an_answer(project, last, codes):
    reply = json.dumps({"counts": {**dict.fromkeys(range(999_999), 1), "last": last}})
    done = project.write("registry.yaml", OPEN_TYPES).run_capped(
        "validate", "Counts", "--format=json", stdin=reply
    )
    report = json.loads(done.stdout)
    assert [error["code"] for error in report["errors"]] == codes
    assert codes or len(report["value"]["counts"]) == 1_000_000


@pytest.mark.parametrize("name", ["Tree", "Blob"])
@pytest.mark.parametrize(("levels", "codes"), [(32, []), (33, ["too_deep"]), (1_000_000, ["too_deep"])])
def test_a_recursive_type_does_not_lift_the_limit_on_depth(project, name, levels, codes):
    reply = '{"children":[' * levels + "]}" * levels
    project.write("registry.yaml", OPEN_TYPES)
    done = project.run_capped("validate", name, "--repair", "--format=json", stdin=reply)
    assert [error["code"] for error in json.loads(done.stdout)["errors"]] == codes

import copy
import json

import pytest

from contractc.runtime.replies import judge
from support.reviews import contract, finding, places, review

MENDS = [
    (finding(line_end=None), finding(), [("line_end", "null")]),
    (finding(spec_text=None), finding(), [("spec_text", "null")]),
    (finding(confidence="85.5"), finding(confidence=85.5), [("confidence", "quoted_number")]),
    (finding(severity="High"), finding(), [("severity", "enum_case")]),
    (finding(tags='["a"]'), finding(tags=["a"]), [("tags", "json_string")]),
    (
        finding(kind="BUG", hidden_errors="85", title="[1]"),
        finding(hidden_errors="85", title="[1]"),
        [("kind", "enum_case")],
    ),
    (
        finding(sources='[{"url": "a", "note": null}]'),
        finding(sources=[{"url": "a"}]),
        [("sources", "json_string"), ("sources/0/note", "null")],
    ),
]


@pytest.mark.parametrize(("sent", "meant", "repairs"), MENDS)
def test_a_slip_is_an_error_unless_repaired_and_then_it_is_reported(sent, meant, repairs):
    reply = review(sent)
    untouched = copy.deepcopy(reply)
    assert not judge(contract(), reply).ok
    verdict = judge(contract(), reply, repair=True)
    assert verdict.value == review(meant)
    assert places(verdict.repairs) == [(f"/findings/0/{field}", code) for field, code in repairs]
    assert reply == untouched


@pytest.mark.parametrize(
    ("name", "text", "meant", "code"),
    [
        ("finder", json.dumps({"result": review()}), review(), "wrapper"),
        ("finder", json.dumps({"findings": review()}), review(), "wrapper"),
        ("Scores", '{"scores": [1]}', [1], "wrapper"),
        ("finder", json.dumps(json.dumps(review())), review(), "json_string"),
        ("finder", json.dumps(review(complete="true")), review(), "quoted_boolean"),
    ],
)
def test_mends_at_the_root(name, text, meant, code):
    assert not judge(contract(name), text).ok
    verdict = judge(contract(name), text, repair=True)
    assert (verdict.value, [repair["code"] for repair in verdict.repairs]) == (meant, [code])


def test_trailing_commas_are_dropped_but_never_inside_strings():
    text = '{"findings": [\n{"kind": "bug", "title": "a,]\\",}", "severity": "high",},\n],\n"complete": true}'
    [error] = judge(contract(), text).errors
    assert (error["code"], error["line"]) == ("trailing_comma", 2)
    verdict = judge(contract(), text, repair=True)
    assert verdict.value == review(finding(title='a,]",}'))
    assert [(repair["code"], repair["line"]) for repair in verdict.repairs] == [("trailing_comma", 2)] * 2


def test_lines_are_still_right_inside_a_wrapper():
    [error] = judge(contract(), '{"result":\n{"findings": [],\n"complete": 1}}', repair=True).errors
    assert (error["path"], error["line"]) == ("/complete", 3)


@pytest.mark.parametrize(
    "faulty",
    [
        finding(confidence=True),
        finding(confidence="85%"),
        finding(confidence="٨٥"),
        finding(confidence="NaN"),
        finding(line_start=3.7),
        finding(line_start="3.7"),
        finding(line_start="9007199254740993"),
        finding(severity="not critical"),
        finding(title=None),
        finding(title=85),
        finding(tags="a"),
        finding(tags='["a", "b'),
        finding(tags=["a", None]),
        finding(sources='[{"url": "a", "url": "b"}]'),
        finding(extra="x"),
        finding(extra=None),
        finding(agent="me"),
        finding(fix="x", line_end=None),
        None,
    ],
)
def test_repair_never_guesses_and_never_drops_a_bad_item(faulty):
    verdict = judge(contract(), review(finding(), faulty), repair=True)
    assert verdict.value is None
    assert [error["path"][:11] for error in verdict.errors] == ["/findings/1"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Sign", '"Ok"'),
        ("Line", '{"error": "no access"}'),
        ("finder", json.dumps({"a": {"b": review()}})),
        ("finder", json.dumps({"a": review(), "b": 1})),
    ],
)
def test_what_could_mean_something_else_is_left_alone(name, text):
    verdict = judge(contract(name), text, repair=True)
    assert (verdict.ok, verdict.repairs) == (False, [])


def test_openai_strict_nulls_are_removed_at_any_depth_and_are_no_repair():
    sent = review(finding(line_end=None, spec_text=None, sources=[{"url": "a", "note": None}]))
    for repair in (False, True):
        verdict = judge(contract(), sent, profile="openai-strict", repair=repair)
        assert (verdict.value, verdict.repairs) == (review(finding(sources=[{"url": "a"}])), [])
    assert not judge(contract(), sent, profile="gemini").ok


@pytest.mark.parametrize(
    ("faulty", "field", "code"),
    [
        (finding(title=None), "title", "null"),
        (finding(kind="convention", rule=None), "rule", "null"),
        (finding(severity="critical", deadline=None), "deadline", "missing"),
        (finding(extra=None), "extra", "undeclared"),
        (finding(confidence="85"), "confidence", "type"),
    ],
)
def test_openai_strict_forgives_nothing_else(faulty, field, code):
    verdict = judge(contract(), review(faulty), profile="openai-strict")
    assert places(verdict.errors) == [(f"/findings/0/{field}", code)]


def test_an_unknown_profile_is_the_callers_mistake():
    with pytest.raises(LookupError, match='did you mean "openai-strict"'):
        judge(contract(), review(), profile="openai")

import json
import re
from collections import OrderedDict

import jsonschema
import pytest

from contractc.ir import STYLES
from contractc.runtime.check.checker import check
from support.reviews import contract, finding, places, review


@pytest.mark.parametrize(
    "valid",
    [
        finding(),
        finding(line_start=7.0, confidence=0),
        finding(line_start=2**53 - 1, confidence=100.0),
        finding(title="Ошибка 😀 在这里"),
        finding(fix="x", line_end=2),
        finding(severity="critical", deadline="today"),
        finding(kind="intent", spec_text="It must."),
        finding(kind="convention", rule="No tabs."),
        OrderedDict(finding(sources=[{"url": "a"}])),
    ],
)
def test_valid_findings(valid):
    assert check(contract(), review(valid)) == []


FAULTS = [
    (finding("title"), "title", "missing", "findings[0]: title (a string) is required"),
    (finding(kind="intent"), "spec_text", "missing", "findings[0]: an intent finding needs spec_text"),
    (finding(kind="convention"), "rule", "missing", "a convention finding needs rule"),
    (finding(fix="x"), "line_end", "missing", "is required when fix is present"),
    (finding(severity="critical"), "deadline", "missing", 'is required when severity is "critical"'),
    (finding(deadline="soon"), "deadline", "forbidden", 'leave deadline out unless severity is "critical"'),
    (finding(line_end=None), "line_end", "null", "findings[0]: leave line_end out instead of sending null"),
    (finding(title=None), "title", "null", "is required; it cannot be null"),
    (finding(fix="x", line_end=None), "line_end", "null", "when fix is present; it cannot be null"),
    (finding(fix=None), "fix", "null", "leave fix out"),
    (finding(tags=[None]), "tags/0", "null", "findings[0].tags[0]: expected a string, got null"),
    (finding(agent="me"), "agent", "injected", "leave agent out"),
    (finding(spec_text="x"), "spec_text", "undeclared", 'it is only for kind "intent"'),
    (finding(attack_vector="x"), "attack_vector", "undeclared", "not a declared field"),
    (finding(lineEnd=3), "lineEnd", "undeclared", 'did you mean "line_end"?'),
    (finding(titles="x"), "titles", "undeclared", '"title" is there already'),
    (finding(**{"a/b~": 1}), "a~1b~0", "undeclared", '"a/b~"'),
    (finding(**{"\ud800": 1}), "\ud800", "undeclared", '"\\ud800"'),
    ({**finding(), 5: 1}, "5", "undeclared", "a key must be a string, got 5"),
    (finding(kind="security"), "kind", "enum", 'expected "bug", "intent" or "convention"'),
    (finding(kind="intnt", spec_text="x"), "kind", "enum", 'got "intnt"'),
    (finding(kind=["bug"]), "kind", "type", "got a list"),
    (finding("kind", spec_text="x"), "kind", "missing", '"bug", "intent" or "convention"'),
    (finding(severity="High"), "severity", "enum", 'letter case counts, so write "high"'),
    (finding(severity="Critical", deadline="now"), "severity", "enum", 'write "critical"'),
    (finding(confidence="85"), "confidence", "type", 'got the string "85"; drop the quotes'),
    (finding(confidence=True), "confidence", "type", "expected a number from 0 to 100, got true"),
    (finding(confidence=100.5), "confidence", "maximum", "got 100.5"),
    (finding(line_start=0), "line_start", "minimum", "expected an integer of at least 1, got 0"),
    (finding(line_start=3.7), "line_start", "type", "got 3.7"),
    (finding(line_start=2**53), "line_start", "unsafe_number", "2^53 - 1"),
    (finding(line_start=-1e300), "line_start", "unsafe_number", "2^53 - 1"),
    (finding(confidence=float("nan")), "confidence", "unsafe_number", "finite"),
    (finding(confidence=float("inf")), "confidence", "unsafe_number", "finite"),
    (finding(tags='["a"]'), "tags", "type", "send the list itself, not a string that holds its JSON"),
    (finding(tags=("a",)), "tags", "type", "a Python tuple, which is not JSON"),
    (finding(tags=[]), "tags", "min_items", "expected at least 1 item, got 0"),
    (finding(tags=["a", "b", "c"]), "tags", "max_items", "expected at most 2 items, got 3"),
    (finding(title="a\udc00"), "title", "surrogate", '"\\udc00"'),
    (finding(title="a\n"), "title", "style", "one line"),
    (finding(sources=[{}]), "sources/0/url", "missing", "findings[0].sources[0]: url"),
]


@pytest.mark.parametrize(("faulty", "field", "code", "says"), FAULTS, ids=[ascii(row[3]) for row in FAULTS])
def test_one_mistake_is_one_fault_that_says_what_to_do(faulty, field, code, says):
    [fault] = check(contract(), review(faulty))
    assert (fault["path"], fault["code"]) == (f"/findings/0/{field}", code)
    assert says in fault["message"]
    assert fault["message"].isprintable()


def test_a_number_too_long_to_print_is_described():
    [fault] = check(contract("Line"), 10**5000)
    assert fault["message"] == "expected a string, got a huge number"


def test_a_negated_choice_gets_no_suggestion():
    [fault] = check(contract("Severity"), "not critical")
    assert fault["message"] == 'expected "critical", "high" or "low", got "not critical"'


def test_a_wrapper_key_is_named():
    assert 'remove the wrapper key "result"' in check(contract(), {"result": review()})[-1]["message"]


def test_a_type_takes_the_injected_field_that_an_agent_may_not_send():
    assert check(contract("Finding"), finding(agent="finder")) == []
    assert check(contract("Finding"), finding()) == []


def test_the_order_of_faults_does_not_depend_on_the_order_of_keys():
    value = {"\uffff": 1, "😀": 1, "b": 1, "10": 1, "complete": 0, "findings": [1]}
    expected = ["/findings/0", "/complete", "/10", "/b", "/😀", "/\uffff"]
    for ordered in (value, dict(reversed(value.items()))):
        assert [fault["path"] for fault in check(contract(), ordered)] == expected


@pytest.mark.parametrize(
    ("name", "text", "codes"),
    [
        ("Pair", "😀😀", []),
        ("Pair", "😀", ["min_length"]),
        ("Pair", "abc", ["max_length"]),
        ("Ticket", "T-12", []),
        ("Ticket", "T-12\n", ["pattern"]),
        ("Ticket", "T-١٢", ["pattern"]),
    ],
)
def test_lengths_and_patterns_mean_what_they_do_in_javascript(name, text, codes):
    assert [fault["code"] for fault in check(contract(name), text)] == codes


PROSE = ["", "-1 is returned", "3.11 is out", "a - b", "*bold* start", "``two``", "a\tb"]
NOT_PROSE = ["- a", "  * a", "+\ta", "• a", "12) a", "1. a", "a ``` b", "~~~", *"\n\r\v\f\x85\u2028\u2029"]


def test_a_style_means_the_same_to_the_checker_a_schema_and_javascript(project):
    texts, expected = [*PROSE, *NOT_PROSE], [False] * len(PROSE) + [True] * len(NOT_PROSE)
    pattern = "|".join(STYLES["paragraph"])
    schema = jsonschema.Draft7Validator({"not": {"pattern": pattern}})
    tests = f"{json.dumps(texts)}.map((text) => new RegExp({json.dumps(pattern)}, 'u').test(text))"
    assert [bool(check(contract("Prose"), text)) for text in texts] == expected
    assert [not schema.is_valid(text) for text in texts] == expected
    assert json.loads(project.node(f"console.log(JSON.stringify({tests}))")) == expected


def nested(levels):
    value = []
    for _ in range(levels - 1):
        value = [value]
    return value


@pytest.mark.slow
def test_nesting_past_64_is_the_only_fault():
    assert places(check(contract(), nested(64))) == [("", "type")]
    assert places(check(contract(), nested(65))) == [("", "too_deep")]
    assert places(check(contract(), review(extra=nested(100_000)))) == [("", "too_deep")]


def test_a_value_that_holds_itself_is_too_deep():
    value = []
    value += [value, value]
    assert places(check(contract(), value)) == [("", "too_deep")]


def test_repeats_of_one_fault_do_not_hide_another():
    faults = check(contract(), review(*[finding(line_end=None)] * 500, finding(kind="intent")))
    assert len(faults) == 102
    assert places(faults[-2:]) == [("/findings/500/spec_text", "missing"), ("", "too_many")]
    assert re.match("400 more", faults[-1]["message"])

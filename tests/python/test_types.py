"""Each kind of type, from JSON to an instance and back."""

import copy
import json
import pickle
import typing
from datetime import UTC, date, datetime

import pydantic
import pytest

pytestmark = pytest.mark.filterwarnings("error")

DEFAULTS = {"cast": ["lead"], "box": {"size": 1, "when": "2024-02-29"}}
ORDER = {
    "note": None,
    "gift": None,
    "cast": ["a", "b"],
    "box": {"size": 2},
    "date": "2025-01-31",
    "sent": "2025-01-31T12:00:00.250000+05:30",
    "site": "https://example.com",
    "floor": 2,
    "share": 1,
    "under": 2,
    "stock": {"__proto__": "2025-01-01", "": "2025-01-02"},
    "parcel": {"size": 10},
    "label": "2025-01-31",
    "extra": {"a": [None, True, 1.5, "2025-01-31"]},
    "numbers": [1, {"a": [2.5]}],
}
STEP = {"is": "wait", "until": {"is": "wait", "until": "2025-01-31"}, "on-failure": [{"is": "wait"}]}


def test_each_kind_has_its_python_type(shapes):
    order = shapes.parse("buyer", {**ORDER, "floor": 2.0})

    assert (order.note, order.date, order.site) == (None, date(2025, 1, 31), "https://example.com")
    assert order.sent == datetime(2025, 1, 31, 6, 30, 0, 250000, UTC)
    assert (type(order.floor), order.floor) == (int, 2)
    assert order.stock[""] == date(2025, 1, 2)
    assert (order.extra, order.numbers) == (ORDER["extra"], ORDER["numbers"])


@pytest.mark.parametrize(
    ("name", "value"),
    [("Order", ORDER), ("Order", {"note": "", "extra": None, **DEFAULTS}), ("Step", STEP)],
)
def test_every_way_in_and_out_keeps_the_value(shapes, name, value):
    parsed = shapes.parse(name, value)
    again = [
        type(parsed)(**value),
        type(parsed).model_validate(parsed.model_dump()),
        type(parsed).model_validate_json(parsed.model_dump_json(), strict=True),
        parsed.model_copy(update={next(iter(value)): next(iter(value.values()))}),
        pickle.loads(pickle.dumps(parsed)),
        copy.deepcopy(parsed),
        shapes.parse(name, parsed),
        shapes.parse(name, parsed.model_dump()),
        shapes.project(name, parsed),
    ]

    assert [one for one in again if one != parsed] == []
    assert [one.model_dump(mode="json") for one in (parsed, *again)] == [value] * (len(again) + 1)


def test_a_default_is_built_like_any_value_and_is_not_shared(shapes):
    for order in (shapes.parse("buyer", {"note": ""}), shapes.Order(note="")):
        assert (order.cast, order.box.when) == (["lead"], date(2024, 2, 29))
        order.cast.append("changed")


@pytest.mark.parametrize("build", ["parse", "class"])
def test_the_first_member_that_a_value_satisfies_decides_its_class(shapes, build):
    def order(**fields):
        return (
            shapes.parse("buyer", {"note": "", **fields})
            if build == "parse"
            else shapes.Order(note="", **fields)
        )

    assert [type(order(parcel={"size": size}).parcel) for size in (9, 10)] == [shapes.Small, shapes.Large]
    assert [order(label=label).label for label in ("2025-01-31", "12", 12)] == [date(2025, 1, 31), "12", 12]


@pytest.mark.parametrize(
    "wrong",
    [
        {"sent": datetime(2025, 1, 31)},
        {"date": datetime(2025, 1, 31, 12, tzinfo=UTC)},
        {"floor": True},
        {"share": 0},
        {"under": 3},
        {"cast": ["a", "a"]},
        {"site": "nowhere"},
        {"extra": {"a": object()}},
        {"label": "four"},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_a_class_refuses_what_the_checker_does_and_names_the_field(shapes, wrong):
    with pytest.raises(pydantic.ValidationError) as refusal:
        shapes.Order(note="", **wrong)

    assert {error["loc"][0] for error in refusal.value.errors()} == wrong.keys()


def test_any_spelling_of_a_time_that_the_checker_takes_is_read(shapes):
    order = shapes.parse("buyer", {"note": "", "sent": "0001-01-01t00:00:00.123456789z"})
    assert order.sent == datetime(1, 1, 1, 0, 0, 0, 123456, UTC)


def test_a_recursive_type_is_narrowed_at_every_level(shapes):
    plan = shapes.parse("runner.plan", {"result": STEP})

    assert {type(step) for step in (plan, plan.until, *plan.on_failure)} == {shapes.RunnerPlanWaitStep}
    assert isinstance(plan, shapes.WaitStep)
    with pytest.raises(pydantic.ValidationError):
        plan.model_copy(update={"then": {"is": "run"}})


def test_a_variant_refines_a_common_field(shapes):
    title = shapes.RunStep.model_fields["title"]

    assert (title.description, title.metadata[0].max_length) == ("The command.", 3)
    assert shapes.WaitStep(is_="wait", title="Four").title == "Four"
    with pytest.raises(pydantic.ValidationError, match="title"):
        shapes.RunStep(is_="run", title="Four")


def test_parse_gives_what_is_inside_the_result(shapes):
    assert shapes.parse("runner.name", '{"result": "Ada"}') == "Ada"
    assert shapes.parse("lister", {"result": [ORDER]}) == [shapes.Order(**ORDER)]
    assert typing.get_args(shapes.ListerResult) == (shapes.Order,)
    weighed = shapes.parse("runner.weigh", {"result": {"size": 10}})
    assert shapes.parse("runner.weigh", weighed) == weighed == shapes.Large(size=10)
    with pytest.raises(shapes.ContractError, match="result"):
        shapes.parse("lister", [ORDER])


def test_merge_takes_a_result_as_it_was_sent_or_parsed_and_keeps_the_codes_own_fields(shapes):
    sent = json.dumps({"result": [ORDER]})
    traced = [order.model_copy(update={"trace": "t1"}) for order in shapes.parse("lister", sent)]

    assert shapes.merge({"lister": sent}) == [shapes.Order(**ORDER, by="lister")]
    assert shapes.merge({"lister": traced}) == [shapes.Order(**ORDER, by="lister", trace="t1")]
    with pytest.raises(shapes.ContractError, match="trace"):
        shapes.parse("buyer", {**ORDER, "trace": "t1"})


def test_a_profiles_forms_are_turned_back(shapes):
    sent = {"note": None, "floor": None, "stock": [{"key": "a", "value": "2025-01-31"}], "extra": '"[1]"'}
    order = shapes.parse("buyer", sent, profile="openai-strict")

    assert order == shapes.Order(note=None, stock={"a": date(2025, 1, 31)}, extra="[1]")
    assert shapes.parse("buyer", order, profile="openai-strict") == order


def test_a_union_that_doubles_at_each_level_is_built_at_once(package_of):
    def holder(key):
        return {"fields": {"next": {"type": "Either"}, key: {"type": "integer", "required": True}}}

    sample = package_of(types={"Either": {"any_of": ["A", "B"]}, "A": holder("a"), "B": holder("b")})
    value = {"b": 0}
    for _ in range(50):
        value = {"next": value, "b": 0}

    assert sample.B(**value) == sample.parse("Either", value)


def test_with_absent_none_an_optional_field_is_none_and_is_left_out(packages):
    sample = packages["none"]
    order = sample.Order(note=None, floor=None, cast=None, parcel={"size": 10, "when": None})

    assert (order.floor, order.gift, order.parcel.when) == (None, None, None)
    assert order.model_dump(mode="json") == {"note": None, "parcel": {"size": 10}, **DEFAULTS}
    assert order.model_copy(update={"parcel": None, "gift": None}).model_dump().keys() == {
        "note",
        "gift",
        *DEFAULTS,
    }
    assert sample.parse("Step", {"is": "run"}).model_dump(by_alias=False) == {"is_": "run"}
    with pytest.raises(sample.ContractError, match="floor"):
        sample.parse("buyer", {"note": "", "floor": None})


def test_none_for_an_any_field_is_always_null(packages):
    sample = packages["none"]

    for others in ({}, {"floor": None}, {"parcel": {"size": 10, "when": None}}):
        assert sample.Order(note="", extra=None, **others).model_dump()["extra"] is None


def test_a_time_whose_spelling_is_limited_keeps_it(shapes):
    sent = {"at": "2030-01-31T12:00:00.000Z", "until": "2030-02-01T12:00:00Z"}
    event = shapes.parse("watcher", sent)
    again = [
        shapes.merge({"watcher": event})[0],
        shapes.project("Event", event),
        event.model_copy(update={"days": []}, deep=True),
        pickle.loads(pickle.dumps(event)),
        shapes.Event.model_validate_json(event.model_dump_json()),
        shapes.Event(at=sent["at"], until=datetime(2030, 2, 1, 12, tzinfo=UTC)),
    ]

    assert event.at == datetime(2030, 1, 31, 12, tzinfo=UTC)
    assert [one.model_dump(mode="json", include=set(sent)) for one in again] == [sent] * len(again)


def test_an_instance_stays_the_member_of_a_union_that_it_is(shapes):
    order = shapes.Order(note="", parcel=shapes.Large(size=1))

    for one in (order, shapes.parse("buyer", order), shapes.merge({"buyer": order})[0]):
        assert type(one.parcel) is shapes.Large


STRINGS = {"note": "7", "gift": "yes", "share": "0.5", "under": "2", "sent": "2025-01-31 12:00:00Z"}


def test_a_class_takes_the_strings_that_pydantic_would(shapes):
    given = STRINGS | {"box": {"size": "3"}, "parcel": {"size": "10"}}
    expected = shapes.Order(
        note="7",
        gift=True,
        share=0.5,
        under=2,
        sent=datetime(2025, 1, 31, 12, tzinfo=UTC),
        box={"size": 3},
        parcel={"size": 10},
    )

    assert shapes.Order(**given) == shapes.Order.model_validate_strings(given) == expected
    assert shapes.Small.model_validate_strings({"size": "3"}, strict=True).size == 3


def test_a_converted_string_is_still_held_to_the_contract(shapes):
    with pytest.raises(pydantic.ValidationError) as refusal:
        shapes.Order(note="", share="1.5", under="two")

    assert [(error["loc"], error["type"]) for error in refusal.value.errors()] == [
        (("share",), "less_than_equal"),
        (("under",), "value_error"),
    ]


def test_parse_and_strict_validation_take_no_string_for_a_number(shapes):
    with pytest.raises(pydantic.ValidationError, match="size"):
        shapes.Small.model_validate({"size": "3"}, strict=True)
    for name in ("Small", shapes.Small):
        with pytest.raises(shapes.ContractError, match="size"):
            shapes.parse(name, {"size": "3"})

"""A subclass's validators run in their turn around the contract's check."""

import json
from typing import Annotated

import pydantic
import pytest
from pydantic import BeforeValidator, field_validator, model_validator

from support.subclasses import ORDER, messages

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(params=["parse", "ask", "output_type", "subclass of output_type", "constructor"])
def through(shop, request):
    """Gives the base to extend, and the function that reads a reply with the subclass."""
    return {
        "parse": (shop.Order, lambda model, reply: shop.parse(model, json.dumps(reply))),
        "ask": (shop.Order, lambda model, reply: shop.ask(model, lambda _: reply, max_retries=0)),
        "output_type": (shop.Order, lambda model, reply: shop.output_type(model).model_validate(reply)),
        "subclass of output_type": (shop.output_type("buyer"), lambda model, reply: model(**reply)),
        "constructor": (shop.Order, lambda model, reply: model(**reply)),
    }[request.param]


def test_before_validators_run_once_before_the_check_and_the_others_after_it(through):
    base, read = through
    calls = []

    class Mine(base):
        @model_validator(mode="before")
        @classmethod
        def rename(cls, given):
            calls.append("model before")
            return {"rush" if key == "urgency" else key: item for key, item in given.items()}

        @field_validator("rush", mode="before")
        @classmethod
        def lower(cls, rush, info):
            calls.append(f"before {rush} {info.data['team']}")
            return rush.lower()

        @field_validator("rush")
        @classmethod
        def shout(cls, rush):
            calls.append(f"after {rush}")
            return rush.upper()

        @model_validator(mode="after")
        def last(self):
            calls.append("model after")
            return self

        def label(self):
            return f"{self.team}: {self.rush}"

    order = read(Mine, {"team": "billing", "urgency": "Soon"})
    assert (type(order), order.label()) == (Mine, "billing: SOON")
    assert calls == ["model before", "before Soon billing", "after soon", "model after"]

    for wrong, cause in (("Never", '"never"'), ("NOW", "reason")):
        calls.clear()
        with pytest.raises(ValueError, match=cause):
            read(Mine, {"team": "billing", "urgency": wrong})
        assert "after never" not in calls and "model after" not in calls


def test_its_errors_come_together_with_the_contracts(through):
    base, read = through

    class Mine(base):
        @field_validator("team")
        @classmethod
        def known(cls, team):
            raise ValueError(f"no team is called {team}")

    with pytest.raises(ValueError) as refusal:
        read(Mine, {"team": "sales", "rush": "now", "lines": [{"sku": "a"}], "colour": "red"})

    assert [one for one in ("called sales", "reason", "sku", "colour") if one not in str(refusal.value)] == []


def test_a_record_inside_has_its_own_validators_and_its_faults_have_their_place(shop):
    class Line(shop.Line):
        sku: Annotated[str, BeforeValidator(str.upper)]

        @model_validator(mode="after")
        def sold(self):
            if self.sku == "OLD":
                raise ValueError("it is sold out")
            return self

    class Order(shop.Order):
        lines: list[Line]

    order = shop.parse(Order, ORDER | {"lines": [{"sku": "a"}]})
    assert order.lines == [Line(sku="A")]
    assert shop.merge({"buyer": order})[0].lines == [shop.Line(sku="A")]

    lines = [{"sku": "old"}, {"sku": "a", "count": "2"}, {}, {"sku": "a", "size": 1}]
    theirs = messages(shop, Order, ORDER | {"lines": lines})
    ours = messages(shop, "buyer", ORDER | {"lines": [line and line | {"sku": "A"} for line in lines]})
    assert theirs == {"/lines/0": "lines[0]: it is sold out", **ours}
    assert list(messages(shop, Order, ORDER | {"lines": [{"sku": "a"}] * 6})) == ["/lines"]


def test_validators_see_the_contracts_form_whatever_the_profile(shop):
    seen = []

    class Mine(shop.Order):
        @model_validator(mode="before")
        @classmethod
        def note(cls, given):
            return seen.append(given) or given

    sent = ORDER | {
        "from": None,
        "stock": [{"key": "a", "value": {"sku": "A", "count": None}}],
        "extra": "[1]",
    }
    order = shop.parse(Mine, sent, profile="openai-strict")

    assert seen == [ORDER | {"stock": {"a": {"sku": "A"}}, "extra": [1]}] == [order.model_dump()]
    assert (
        "twice"
        in messages(shop, Mine, sent | {"stock": sent["stock"] * 2}, profile="openai-strict")["/stock/1"]
    )


def test_a_validator_may_give_none_to_leave_a_field_out_and_may_build_other_classes(shop):
    class Mine(shop.Order):
        from_: str | None = None

        @field_validator("from_", mode="before")
        @classmethod
        def blank(cls, text):
            return text or None

        @field_validator("lines", mode="before")
        @classmethod
        def split(cls, text):
            return [shop.Line(sku=sku, count="1") for sku in text.split()]

    order = shop.parse(Mine, ORDER | {"from": "", "lines": "A B"})

    assert (order.from_, [line.count for line in order.lines]) == (None, [1, 1])
    assert shop.parse("buyer", order).model_dump().keys() == {"team", "rush", "lines"}


@pytest.mark.parametrize("order", [1, -1], ids=["first", "last"])
def test_a_mixins_validators_keep_their_turns_wherever_it_stands(shop, order):
    class Rules(pydantic.BaseModel):
        @model_validator(mode="before")
        @classmethod
        def drop_thoughts(cls, given):
            return {key: item for key, item in given.items() if key != "thoughts"}

        @model_validator(mode="after")
        def explained(self):
            assert self.rush != "now" or self.reason.strip()
            return self

    model = type("Mine", (Rules, shop.Order)[::order], {})

    assert shop.parse(model, ORDER | {"thoughts": "..."}).team == "billing"
    assert list(messages(shop, model, ORDER | {"rush": "now"})) == ["/reason"]


def test_a_frameworks_context_reaches_the_validators(shop):
    class Mine(shop.Order):
        @field_validator("team")
        @classmethod
        def rename(cls, team, info):
            return info.context[team]

    assert shop.output_type(Mine).model_validate(ORDER, context={"billing": "money"}).team == "money"


def test_a_checked_assignment_keeps_the_other_fields(shop):
    class Mine(shop.Order, frozen=False, validate_assignment=True):
        pass

    order = shop.parse(Mine, ORDER | {"from": "Oslo"})
    order.team = "legal"

    assert vars(order) == vars(shop.parse(Mine, ORDER | {"from": "Oslo", "team": "legal"}))
    with pytest.raises(pydantic.ValidationError, match="rush"):
        order.rush = "never"


def test_its_own_init_runs_and_the_contract_still_holds(shop):
    class Mine(shop.Order):
        def __init__(self, **fields):
            super().__init__(**fields | {"team": fields["team"].upper()})

    assert shop.parse(Mine, ORDER).team == Mine.model_validate(ORDER).team == Mine(**ORDER).team == "BILLING"
    assert list(messages(shop, Mine, ORDER | {"rush": "now"})) == ["/reason"]
    assert list(messages(shop, Mine, ORDER | {"lines": [{"sku": "A", "count": "2"}]})) == ["/lines/0/count"]

"""A reply is read into a subclass as exactly as into a generated class, and with the same faults."""

import json
import pickle
from typing import Annotated, ClassVar, Literal

import pydantic
import pytest
from pydantic import Field, field_validator

from support.subclasses import ORDER, messages

pytestmark = pytest.mark.filterwarnings("error")


def test_parse_stays_exact_and_refuses_injected_fields(shop):
    class Mine(shop.Order):
        pass

    reply = json.dumps(
        ORDER | {"from": None, "lines": [{"sku": "A", "count": "2"}], "taken_by": "me"}, indent=1
    )

    with pytest.raises(shop.ContractError) as theirs:
        shop.parse(Mine, reply)
    with pytest.raises(shop.ContractError) as ours:
        shop.parse("buyer", reply)
    assert theirs.value.errors == ours.value.errors
    assert shop.parse_partial(Mine, reply[:20]) == shop.parse_partial("buyer", reply[:20]) != {}
    assert Mine(**ORDER, lines=[{"sku": "A", "count": "2"}], taken_by="me").lines[0].count == 2


@pytest.mark.parametrize(
    ("agent", "reply"),
    [("buyer", "[1]"), ("buyer", ORDER | {"lines": ["A", None]}), ("payer", '[{"by": "cash", "coins": 1}]')],
)
def test_what_is_no_object_is_refused_in_the_contracts_words(shop, agent, reply):
    line = type("MyLine", (shop.Line,), {})
    models = {
        "buyer": pydantic.create_model("Mine", __base__=shop.Order, lines=(list[line], [])),
        "payer": type("Mine", (shop.output_type("payer"),), {}),
    }

    assert messages(shop, models[agent], reply) == messages(shop, agent, reply)


def test_a_document_is_read_into_a_subclass(shop):
    class Mine(shop.Note):
        text: Literal["Hello."]

    assert shop.parse(Mine, shop.render({"text": "Hello."}, "Note")) == Mine(text="Hello.")
    assert list(messages(shop, Mine, shop.render({"text": "Bye."}, "Note"))) == ["/text"]


def test_the_faults_of_a_union_are_those_of_the_member_that_its_tag_names(package_of):
    def member(tag, key):
        text = {"type": "string", "required": True}
        return {"fields": {"kind": {"enum": [tag], "required": True}, key: text}}

    holder = {"fields": {"pay": {"type": {"any_of": ["Card", "Bank"]}}}}
    sample = package_of(
        types={"Card": member("card", "digits"), "Bank": member("bank", "iban"), "Bill": holder}
    )
    card, bank = (type(f"My{base.__name__}", (base,), {}) for base in (sample.Card, sample.Bank))
    reply = {"pay": {"kind": "bank", "digits": "1234"}}

    for union in (card | bank, Annotated[card | bank, Field(discriminator="kind")]):
        bill = pydantic.create_model("MyBill", __base__=sample.Bill, pay=(union, ...))
        assert type(sample.parse(bill, {"pay": {"kind": "bank", "iban": "X"}}).pay) is bank
        assert messages(sample, bill, reply).keys() == messages(sample, "Bill", reply).keys() >= {"/pay/iban"}


def test_a_reply_may_not_use_the_names_of_attributes(package_of):
    line = {"fields": {"skuCode": {"type": "string", "required": True}}}
    types = {"Line": line, "Cart": {"fields": {"lines": {"type": ["Line"]}}}}
    sample = package_of(python={"attributes": "snake_case"}, types=types)
    mine = type("Mine", (sample.Line,), {})
    cart = pydantic.create_model("MyCart", __base__=sample.Cart, lines=(list[mine], ...))

    for model in (mine, sample.Line):
        assert "/sku_code" in messages(sample, model, {"sku_code": "A"})
    assert any("sku_code" in one for one in messages(sample, cart, {"lines": [{"sku_code": "A"}]}).values())
    assert cart(lines=[{"sku_code": "A"}]).lines == [mine(skuCode="A")]


def test_a_subclass_of_an_output_type_is_a_class_like_any_other(shop, monkeypatch):
    class Known(shop.output_type("buyer", "openai-strict")):
        teams: ClassVar[set[str]] = set()

        @field_validator("team")
        @classmethod
        def exists(cls, team):
            assert team in cls.teams, "no such team"
            return team

    Known.teams, Known.__qualname__ = {"billing"}, "Known"
    monkeypatch.setitem(globals(), "Known", Known)
    order = Known.model_validate(ORDER | {"extra": '"1"', "from": None})

    assert pickle.loads(pickle.dumps(order)) == order == Known.model_validate(order)
    assert order.model_copy(update={"rush": "later"}).extra == "1"
    with pytest.raises(pydantic.ValidationError, match="no such team"):
        order.model_copy(update={"team": "sales"})


def test_a_field_of_its_own_is_kept_by_the_plain_class_and_refused_by_parse(shop):
    class Mine(shop.Order):
        reasoning: str

    order = Mine(**ORDER, reasoning="x").model_copy(update={"rush": "later"})

    assert order.model_dump() == ORDER | {"rush": "later", "reasoning": "x"}
    assert list(messages(shop, "buyer", order)) == ["/reasoning"]
    assert shop.project("Order", order) == shop.Order(team="billing", rush="later")
    with pytest.raises(pydantic.ValidationError, match="reasoning"):
        Mine(**ORDER)

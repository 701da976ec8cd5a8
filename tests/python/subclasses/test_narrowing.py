"""What a subclass narrows is narrowed in the schema, and what cannot be raises TypeError."""

from enum import StrEnum
from typing import Annotated, Literal
from uuid import UUID

import jsonschema
import pydantic
import pytest
from pydantic import BeforeValidator, Field

from support.subclasses import ORDER, PROFILES, messages

pytestmark = pytest.mark.filterwarnings("error")


def schema_of(shop, model, profile="direct"):
    schema = shop.output_type(model, profile).model_json_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    return schema


class Team(StrEnum):
    BILLING = "billing"
    LEGAL = "legal"


@pytest.mark.parametrize("profile", PROFILES)
def test_what_it_narrows_is_narrowed_in_each_profiles_schema(shop, profile):
    class Line(shop.Line):
        sku: Literal["A", "B"]

    class Order(shop.Order):
        team: Team = Field(description="Who is on duty.")
        rush: Literal["soon", "later"]
        from_: str
        lines: list[Line]
        stock: dict[str, Line] | None = None

    schema = schema_of(shop, Order, profile)
    is_valid = jsonschema.Draft202012Validator(schema).is_valid
    nulls = profile == "openai-strict"

    def line(sku):
        return {"sku": sku} | ({"count": None} if nulls else {})

    def stock(sku):
        return [{"key": "a", "value": line(sku)}] if profile.endswith("strict") else {"a": line(sku)}

    good = ORDER | {"from": "Oslo", "lines": [line("A")], "stock": stock("B")}
    good |= dict.fromkeys(["reason", "extra"] * nulls)
    assert is_valid(good) and is_valid(good | {"stock": None}) == nulls
    assert shop.output_type(Order, profile).model_validate(good).team is Team.BILLING
    wrongs = [
        {"team": "sales"},
        {"rush": "now"},
        {"from": None},
        {"lines": [line("C")]},
        {"stock": stock("C")},
    ]
    for wrong in wrongs:
        assert not is_valid(good | wrong)
        with pytest.raises(pydantic.ValidationError, match=next(iter(wrong))):
            shop.output_type(Order, profile).model_validate(good | wrong)
    assert "from" in schema["required"] and "taken_by" not in schema["properties"]
    assert schema["properties"]["team"]["description"] == "Who is on duty."
    assert schema["properties"]["reason"] == shop.schema_for("buyer", profile)["properties"]["reason"]


def test_a_limit_is_a_keyword_where_the_profile_has_one_and_words_elsewhere(shop):
    class Line(shop.Line):
        sku: str = Field(pattern="^A")
        count: int = Field(ge=0, le=9)

    count = schema_of(shop, Line, "openai-strict")["properties"]["count"]
    assert count == {"type": "integer", "minimum": 1, "maximum": 9}
    count = schema_of(shop, Line, "anthropic-strict")["properties"]["count"]
    assert "maximum" not in count and "maximum 9" in count["description"]
    sku = schema_of(shop, Line)["properties"]["sku"]
    assert sku["pattern"] == "^[A-Z]+$" and "^A" in sku["description"]
    assert list(messages(shop, Line, {"sku": "B", "count": 0})) == ["/count", "/sku"]


def test_a_string_may_be_a_richer_type_and_an_any_a_known_one(shop):
    class Mine(shop.Order):
        team: UUID
        extra: list[int]

    order = shop.parse(Mine, ORDER | {"team": str(UUID(int=1)), "extra": "[1]"}, profile="gemini")

    assert (order.team, order.extra) == (UUID(int=1), [1])
    assert shop.merge({"buyer": order})[0].team == str(UUID(int=1))
    assert '"integer"' in schema_of(shop, Mine, "gemini")["properties"]["extra"]["description"]


@pytest.mark.parametrize("profile", ["direct", "openai-strict"])
def test_a_list_of_variants_is_narrowed_through_a_subclass_of_its_output_type(shop, profile):
    class Card(shop.CardPay):
        last_four: Literal["1234"]

    class Pays(shop.output_type("payer", profile)):
        result: list[Card | shop.CashPay]

    note = {"note": None} if profile == "openai-strict" else {}
    card, cash = {"by": "card", "last_four": "1234", **note}, {"by": "cash", "coins": 1, **note}
    is_valid = jsonschema.Draft202012Validator(Pays.model_json_schema()).is_valid
    wrong = {"result": [cash, card | {"last_four": "0000"}]}

    assert is_valid({"result": [card, cash]}) and not is_valid(wrong)
    assert list(map(type, Pays(result=[card, cash]).result)) == [Card, shop.CashPay]
    assert list(messages(shop, Pays, wrong, profile=profile)) == ["/result/1/last_four"]


def test_a_subclass_that_holds_itself_is_narrowed_at_every_level(package_of):
    fields = {"name": {"type": "string", "required": True}, "parts": {"type": ["Topic"]}}
    sample = package_of(types={"Topic": {"fields": fields}})

    class Short(sample.Topic):
        name: Annotated[str, Field(max_length=2), BeforeValidator(str.strip)]
        parts: list["Short"] = []  # noqa: RUF012

    deep = {"name": "a", "parts": [{"name": "b", "parts": [{"name": " c "}]}]}
    assert sample.parse(Short, deep).parts[0].parts[0] == Short(name="c")
    assert not jsonschema.Draft202012Validator(schema_of(sample, Short)).is_valid(deep)
    assert jsonschema.Draft202012Validator(schema_of(sample, Short)).is_valid(
        {"name": "a", "parts": [{"name": "b"}]}
    )


class Foreign(pydantic.BaseModel):
    sku: str


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"reasoning": (str, "")}, "Mine.reasoning is no field"),
        ({"team": (str, "billing")}, "Mine.team has a default"),
        ({"team": (str, Field(alias="group"))}, "Mine.team has an alias"),
        ({"team": (int, ...)}, "Mine.team takes int"),
        ({"rush": (Literal["soon", "never"], ...)}, "Mine.rush takes 'never'"),
        ({"lines": (list[Foreign], ...)}, "Mine.lines takes Foreign"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_honoured_raises_before_any_call(shop, fields, cause):
    model = pydantic.create_model("Mine", __base__=shop.Order, **fields)

    for use in (
        shop.output_type,
        lambda model: shop.parse(model, ORDER),
        lambda model: shop.ask(model, pytest.fail),
    ):
        with pytest.raises(TypeError, match=cause):
            use(model)
    with pytest.raises(TypeError, match=cause):
        pydantic.create_model("Mine", __base__=shop.output_type("buyer"), **fields).model_json_schema()


def test_so_does_a_class_that_is_foreign_or_open_or_lacks_its_variants(shop):
    with pytest.raises(TypeError, match="neither a name nor a subclass"):
        shop.parse(Foreign, {})
    with pytest.raises(TypeError, match="takes extra keys"):
        shop.parse(type("Mine", (shop.Order,), {"model_config": {"extra": "ignore"}}), ORDER)
    with pytest.raises(TypeError, match="extend the class of each variant"):
        shop.parse(type("Mine", (shop.Pay,), {}), {})

"""A user's subclass keeps its validators, its methods and its narrower types."""

import json
import pickle
from enum import StrEnum
from typing import Annotated, ClassVar, Literal
from uuid import UUID

import jsonschema
import pydantic
import pytest
import yaml
from pydantic import BeforeValidator, Field, field_validator, model_validator

from support.packages import ABSENT_STYLES, imported
from support.project import Project

pytestmark = pytest.mark.filterwarnings("error")

PROFILES = ["direct", "openai-strict", "anthropic-strict", "gemini"]
REGISTRY = """
version: 1
name: shop
types:
  Line:
    fields:
      sku: {type: string, required: true, pattern: "^[A-Z]+$", example: A}
      count: {type: integer, minimum: 1, maximum: 99}
  Order:
    fields:
      team: {type: string, required: true}
      rush: {type: Rush, required: true}
      reason: {type: string, required_when: {rush: [now]}}
      from: {type: string}
      lines: {type: [Line], max_items: 5}
      stock: {type: {map: Line}}
      extra: {type: any}
      taken_by: {type: string, injected: agent}
  Rush: {enum: [now, soon, later]}
  Pay:
    discriminator: by
    fields:
      by: {type: string, required: true}
      note: {type: string}
    variants:
      card: {fields: {last_four: {type: string, required: true}}}
      cash: {fields: {coins: {type: integer, required: true}}}
  Note:
    document: {title: Note}
    fields: {text: {type: string, required: true}}
agents:
  buyer: {description: Orders., returns: Order}
  payer: {description: Pays., returns: [Pay]}
"""
ORDER = {"team": "billing", "rush": "soon"}


@pytest.fixture(scope="module", params=ABSENT_STYLES)
def shop(request, tmp_path_factory):
    targets = {
        "agents": False,
        "js": False,
        "schemas": {"profiles": PROFILES},
        "python": {"absent": request.param},
    }
    project = Project(tmp_path_factory.mktemp("shop"))
    return imported(
        project.write("registry.yaml", yaml.safe_load(REGISTRY) | {"targets": targets}).generate(), "shop"
    )


def messages(shop, *arguments, **options):
    with pytest.raises(shop.ContractError) as refusal:
        shop.parse(*arguments, **options)
    return {error["path"]: error["message"] for error in refusal.value.errors}


def schema_of(shop, model, profile="direct"):
    schema = shop.output_type(model, profile).model_json_schema()
    jsonschema.Draft202012Validator.check_schema(schema)
    return schema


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


def test_a_document_is_read_into_a_subclass(shop):
    class Mine(shop.Note):
        text: Literal["Hello."]

    assert shop.parse(Mine, shop.render({"text": "Hello."}, "Note")) == Mine(text="Hello.")
    assert list(messages(shop, Mine, shop.render({"text": "Bye."}, "Note"))) == ["/text"]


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

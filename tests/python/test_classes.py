import inspect
import pickle
import typing
from types import SimpleNamespace

import pydantic
import pytest

from support.packages import absent

DAMAGED = {"kind": "damaged", "title": "Crushed", "urgency": "later", "cost": 2.5}
TEXT = {"type": "string"}


def test_variants_and_agents_views_are_subclasses(desk):
    assert issubclass(desk.LostComplaint, desk.Complaint)
    assert issubclass(desk.TracerIntake, desk.Intake)
    assert desk.LostComplaint.model_fields["parcels"].is_required()
    assert not desk.LateComplaint.model_fields["parcels"].is_required()
    assert typing.get_args(desk.Urgency) == ("now", "later")


@pytest.mark.parametrize(
    "wrong",
    [
        {"cost": "much"},
        {"cost": True},
        {"cost": -1},
        {"cost": float("nan")},
        {"pieces": 2**53},
        {"title": "two\nlines"},
        {"title": b"bytes"},
        {"from_": "\ud83d"},
        {"title": None},
        {"from_": "a", "from": "b"},
        {"parcels": ["P1\n"]},
        {"urgency": "now"},
        {"kind": "lost"},
        {"colour": "red"},
    ],
    ids=ascii,
)
def test_a_class_cannot_hold_what_the_contract_forbids(desk, wrong):
    with pytest.raises(pydantic.ValidationError):
        desk.DamagedComplaint(**DAMAGED | wrong)


def test_with_absent_missing_none_does_not_leave_a_field_out(desk):
    with pytest.raises(pydantic.ValidationError, match="null"):
        desk.DamagedComplaint(**DAMAGED, from_=None)


def test_nor_can_a_copy_or_an_assignment(desk):
    complaint = desk.DamagedComplaint(**DAMAGED, from_="Oslo")

    assert complaint.model_copy(update={"from_": desk.MISSING}).model_dump() == DAMAGED
    with pytest.raises(pydantic.ValidationError, match="due"):
        complaint.model_copy(update={"urgency": "now"})
    with pytest.raises(pydantic.ValidationError, match="frozen"):
        complaint.title = "Dented"


def test_an_agents_class_holds_only_what_that_agent_may_send(desk):
    stamped = desk.DamagedComplaint(**DAMAGED, taken_by="assessor")

    assert desk.Intake(complaints=(stamped,)).complaints == [stamped]
    for narrowed in (desk.AssessorIntake, desk.TracerIntake):
        with pytest.raises(pydantic.ValidationError):
            narrowed(complaints=[stamped])


def test_pydantics_own_ways_in_and_out_work(desk):
    intake = desk.Intake(complaints=[{**DAMAGED, "from": "Oslo"}])

    assert desk.Intake.model_validate_json(intake.model_dump_json()) == intake
    assert pickle.loads(pickle.dumps(intake)) == intake
    assert (
        desk.Intake.model_json_schema()["$defs"]["DamagedComplaint"]["properties"]["from"]["title"] == "From"
    )


def test_parse_leaves_an_instance_in_the_state_that_pydantic_does(desk):
    sent = {**DAMAGED, "from": "Oslo"}
    parsed, validated = desk.parse("Complaint", sent), desk.DamagedComplaint(**sent)

    assert parsed.__getstate__() == validated.__getstate__()


def test_any_field_name_keeps_its_wire_name(package_of):
    attributes = {
        **{name: f"{name}_" for name in dir(pydantic.BaseModel) if not name.startswith("_")},
        **{name: f"{name}_" for name in ("from", "list", "str", "Field", "MISSING", "Config", "mro", "Size")},
        **{
            name: name
            for name in ("self", "id", "type", "model_name", "camelCase", "größe", "हिन्दी", "cast", "date")
        },
        "line-start": "line_start",
        "_hidden": "field_hidden",
        "2nd": "field_2nd",
        "ﬁle": "file",
    }
    fields = {**dict.fromkeys(attributes, TEXT), "last": {"type": ["Size"], "max_items": 1}}
    sample = package_of(types={"Size": {"enum": ["s"]}, "Odd": {"fields": fields}})
    value = {name: name for name in attributes}

    odd = sample.parse("Odd", value)

    assert {name: getattr(odd, attribute) for name, attribute in attributes.items()} == value
    assert odd.model_dump() == value
    assert sample.Odd(**{attributes[name]: name for name in value}) == odd
    assert sample.Odd().model_dump() == {}


def test_a_type_may_be_called_like_anything_that_the_package_uses(package_of):
    names = [
        "Field",
        "Literal",
        "Annotated",
        "Union",
        "TypeAlias",
        "Model",
        "Step",
        "Fault",
        "Any",
        "Base",
        *(
            "Partial",
            "TypedDict",
            "JsonValue",
            "AwareDatetime",
            "Result",
            "Instance",
            "BaseModel",
            "RootModel",
            "Optional",
            "List",
        ),
        *("Dict", "Enum", "Exception", "TypeAliasType", "ConfigDict", "Self", "Decimal", "UUID", "Path"),
    ]
    record = {"fields": {"size": {"type": "integer", "minimum": 1}, "from": {"type": "None"}}}
    tagged = {
        "discriminator": "from",
        "fields": {"from": {**TEXT, "required": True}},
        "variants": {"a": {}, "b": {}},
    }
    types = dict.fromkeys([*names, "ContractError", "MISSING", "AnyTag"], record)
    sample = package_of(types={"None": {"enum": ["x"]}, **types, "Tag": tagged})

    for name in names:
        assert type(sample.parse(name, {"from": "x"})) is getattr(sample, name)
    assert type(sample.parse("ContractError", {})) is sample.models.ContractError
    assert issubclass(sample.ContractError, ValueError)
    assert sample.parse("MISSING", {}).size is absent(sample)
    assert type(sample.parse("Tag", {"from": "b"})) is sample.BTag
    assert typing.get_args(sample.None_) == ("x",)


@pytest.mark.parametrize(
    "text",
    [
        "\"\"\"''' {{ x }} ends in \\",
        'Two\n\n  indented\nlines "',
        "a\u2028b\rc\x0cd\te \\N{x} Field 🙂",
    ],
    ids=ascii,
)
def test_users_text_stays_text(package_of, text):
    field = {"type": "Choice", "description": text}
    types = {
        "Choice": {"enum": ["a'\"\\"], "description": text},
        "Note": {"description": text, "fields": {"a": field}},
    }
    sample = package_of(
        description=text, types=types, agents={"a": {"description": text, "meta": {"m": text}}}
    )

    assert inspect.getdoc(sample) == inspect.getdoc(sample.Note) == text.expandtabs()
    assert sample.Note.model_fields["a"].description == text
    assert sample.AGENTS["a"]["meta"] == {"m": text}
    assert sample.schema_for("Note")["description"] == text
    assert sample.Note(a="a'\"\\").a == "a'\"\\"


def test_a_variant_that_holds_a_narrowed_record_is_narrowed_too(package_of):
    tag = {"is": {**TEXT, "required": True}}
    types = {
        "Leaf": {"discriminator": "is", "fields": tag, "variants": {"oak": {}, "elm": {}}},
        "Leaves": {"type": ["Leaf"], "max_items": 2},
        "Twig": {
            "discriminator": "is",
            "fields": {**tag, "leaves": {"type": "Leaves"}},
            "variants": {"bare": {}},
        },
        "Tree": {"fields": {"twig": {"type": "Twig"}}},
    }
    sample = package_of(
        types=types, agents={"a": {"description": "A.", "returns": "Tree", "variants": ["oak"]}}
    )

    twig = sample.parse("a", {"twig": {"is": "bare", "leaves": [{"is": "oak"}]}}).twig

    assert isinstance(twig, sample.BareTwig)
    assert sample.parse("Leaves", [{"is": "elm"}]) == [sample.ElmLeaf(is_="elm")]
    with pytest.raises(pydantic.ValidationError):
        type(twig)(is_="bare", leaves=[{"is": "elm"}])


def test_a_class_may_have_a_name_in_any_script(package_of):
    tagged = {"discriminator": "प्रकार", "fields": {"प्रकार": {**TEXT, "required": True}}}
    sample = package_of(types={"Word": {**tagged, "variants": {"हिन्दी": {}, "größe": {}}}})

    for variant in ("हिन्दी", "größe"):
        word = sample.parse("Word", {"प्रकार": variant})
        assert word == pydantic.TypeAdapter(sample.AnyWord).validate_python({"प्रकार": variant})
        assert getattr(sample, type(word).__name__) is type(word) is not sample.Word


def test_a_subclass_of_the_users_is_kept_and_checked(desk):
    class Mine(desk.DamagedComplaint):
        pass

    assert type(desk.Intake(complaints=[Mine(**DAMAGED)]).complaints[0]) is Mine
    assert type(desk.parse("Complaint", DAMAGED)) is desk.DamagedComplaint
    with pytest.raises(pydantic.ValidationError, match="due"):
        Mine.model_validate(SimpleNamespace(**DAMAGED | {"urgency": "now"}), from_attributes=True)


def test_many_unlike_classes_each_get_their_own_code(package_of):
    sized = {
        f"Size{size}": {"fields": {"text": {**TEXT, "max_length": size, "required": True}}}
        for size in range(1, 70)
    }
    sample = package_of(types=sized)

    for size in range(1, 70):
        assert getattr(sample, f"Size{size}").model_json_schema()["properties"]["text"]["maxLength"] == size


def test_snake_case_changes_the_attributes_and_not_the_json(package_of):
    attributes = {
        "shortSummary": "short_summary",
        "HTTPStatus": "http_status",
        "From": "from_",
        "a-B2": "a_b2",
    }
    sample = package_of(
        python={"attributes": "snake_case"}, types={"Note": {"fields": dict.fromkeys(attributes, TEXT)}}
    )
    value = {name: name for name in attributes}

    class Short(sample.Note):
        short_summary: typing.Literal["shortSummary"]

    for note in (
        sample.parse("Note", value),
        sample.parse(Short, value),
        Short(**{attributes[one]: one for one in value}),
    ):
        assert {name: getattr(note, attribute) for name, attribute in attributes.items()} == value
        assert note.model_dump() == value
    assert sample.output_type(Short).model_json_schema()["properties"]["shortSummary"]["enum"] == [
        "shortSummary"
    ]


def test_a_subclass_with_its_own_init_is_validated_like_any_other(desk):
    class Mine(desk.DamagedComplaint):
        def __init__(self, **fields):
            super().__init__(**fields)

    class Reply(desk.output_type("assessor")):
        def __init__(self, **fields):
            super().__init__(**fields)

    assert Mine.model_validate(DAMAGED) == desk.parse(Mine, DAMAGED) == Mine(**DAMAGED)
    assert Reply(complaints=[DAMAGED]).model_dump() == {"complaints": [DAMAGED]}
    with pytest.raises(pydantic.ValidationError) as refusal:
        Mine.model_validate(DAMAGED | {"urgency": "now"})
    assert [error["loc"] for error in refusal.value.errors()] == [("due",)]


def test_a_key_that_a_before_validator_adds_is_refused(desk):
    class Reply(desk.output_type("assessor")):
        @pydantic.model_validator(mode="before")
        @classmethod
        def add_a_key(cls, given):
            return given | {"colour": "red"}

    with pytest.raises(pydantic.ValidationError, match="colour"):
        Reply(complaints=[])


def test_a_changed_copy_of_a_subclass_keeps_its_private_attributes(desk):
    class Mine(desk.DamagedComplaint):
        _seen_by: str = "nobody"

    mine = Mine(**DAMAGED)
    mine._seen_by = "the night shift"

    assert mine.model_copy(update={"from_": "Oslo"})._seen_by == "the night shift"

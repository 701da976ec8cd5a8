import json

import pytest

from support.packages import absent

LOST = {"kind": "lost", "title": "Never came", "urgency": "later", "from": "Oslo", "parcels": ["P1"]}
DAMAGED = {"kind": "damaged", "title": "Crushed", "urgency": "later", "cost": 85}
LETTER = {"subject": "Your parcel", "state": "DONE", "body": "It is on its way."}


def faults(desk, function, *arguments, **options):
    with pytest.raises(desk.ContractError) as refusal:
        function(*arguments, **options)
    return [(error["path"], error["code"]) for error in refusal.value.errors]


def test_parse_takes_text_json_and_instances_alike(desk):
    reply = {"complaints": [LOST]}
    parsed = desk.parse("tracer", reply)

    assert type(parsed) is desk.TracerIntake
    assert type(parsed.complaints[0]) is desk.LostComplaint
    text = json.dumps(reply)
    for form in (text, text.encode(), f"Here:\n```json\n{text}\n```", parsed, dict(parsed)):
        assert desk.parse("tracer", form) == parsed


def test_a_dump_is_what_was_sent(desk):
    for agent, complaint in (("tracer", LOST), ("assessor", DAMAGED)):
        parsed = desk.parse(agent, {"complaints": [complaint]})
        assert parsed.complaints[0].due is absent(desk)
        assert parsed.model_dump() == {"complaints": [complaint]}
        assert parsed.model_dump_json() == json.dumps({"complaints": [complaint]}, separators=(",", ":"))


def test_a_whole_float_becomes_an_integer(desk):
    pieces = desk.parse("Complaint", {**DAMAGED, "pieces": 7.0}).pieces
    assert (type(pieces), pieces) == (int, 7)


def test_a_type_that_is_no_record_is_a_plain_value(desk):
    assert desk.parse("Urgency", '"now"') == "now"
    assert faults(desk, desk.parse, "Code", '"Q1"') == [("", "pattern")]


def test_an_agent_is_held_to_its_own_variants_and_may_not_stamp(desk):
    assert faults(desk, desk.parse, "tracer", {"complaints": [DAMAGED]})[0] == ("/complaints/0/kind", "enum")
    stamped = {"complaints": [{**LOST, "taken_by": "me"}]}
    assert faults(desk, desk.parse, "tracer", stamped) == [("/complaints/0/taken_by", "injected")]
    assert desk.parse("Intake", stamped).complaints[0].taken_by == "me"


def test_parse_knows_wire_names_only(desk):
    assert faults(desk, desk.parse, "Complaint", {**DAMAGED, "from_": "Oslo"}) == [("/from_", "undeclared")]


def test_repair_and_profile_are_passed_on(desk):
    reply = {**DAMAGED, "due": None}
    assert faults(desk, desk.parse, "Complaint", reply) == [("/due", "null")]
    assert desk.parse("Complaint", reply, repair=True).model_dump() == DAMAGED
    assert desk.parse("Complaint", reply, profile="openai-strict").model_dump() == DAMAGED


def test_strict_makes_a_warning_an_error(desk):
    letter = desk.render(LETTER, "Letter") + "\n### Postscript\n\nIt is lost after all.\n"

    assert desk.parse("writer", letter) == desk.Letter(**LETTER)
    with pytest.raises(desk.ContractError, match="Postscript"):
        desk.parse("writer", letter, strict=True)


def test_a_value_that_holds_itself_is_refused(desk):
    reply = {"complaints": []}
    reply["complaints"].append(reply)
    assert faults(desk, desk.parse, "tracer", reply) == [("", "too_deep")]


def test_project_keeps_only_the_declared_fields(desk):
    for form in (LOST, json.dumps(LOST), desk.parse("Complaint", LOST)):
        assert desk.project("Headline", form) == desk.Headline(title="Never came", urgency="later")
    assert faults(desk, desk.project, "Headline", {"title": "x"}) == [("/urgency", "missing")]
    assert faults(desk, desk.project, "Headline", "{cut off") == [("", "type")]


def test_merge_stamps_each_record_with_its_sender(desk):
    traced = desk.parse("tracer", {"complaints": [LOST]})
    merged = desk.merge({"tracer": traced, "assessor": json.dumps({"complaints": [DAMAGED]})})

    assert merged == [
        desk.LostComplaint(**LOST, taken_by="tracer"),
        desk.DamagedComplaint(**DAMAGED, taken_by="assessor"),
    ]
    assert traced.complaints[0].taken_by is absent(desk)


def test_merge_says_whose_reply_is_at_fault(desk):
    assert faults(desk, desk.merge, {"tracer": {}}) == [("/tracer/complaints", "missing")]


def test_an_instance_is_checked_again_since_its_lists_can_change(desk):
    traced = desk.parse("tracer", {"complaints": [LOST]})
    traced.complaints[0].parcels.append("no code")
    assert faults(desk, desk.merge, {"tracer": traced}) == [("/tracer/complaints/0/parcels/1", "pattern")]


def test_what_is_rendered_parses_back(desk):
    letter = desk.Letter(**LETTER)
    markdown = desk.render(letter)

    assert markdown.startswith("## Letter: Your parcel\n")
    assert desk.parse("writer", markdown) == letter
    assert desk.render(LETTER, "Letter") == markdown


def test_render_says_what_it_lacks(desk):
    with pytest.raises(TypeError, match=r"render\(value, name\)"):
        desk.render(LETTER)
    with pytest.raises(ValueError, match='"Headline" is not a document'):
        desk.render(desk.project("Headline", LOST))


def test_next_step_reads_any_form_of_reply_and_passes_over_outsiders(desk):
    history = [
        ("writer", desk.render(LETTER, "Letter")),
        ("greeter", "Hello!"),
        ("editor", desk.Review(ruling="REWRITE", fixes=["Apologise."])),
    ]
    step = desk.next_step("editing", history)

    assert isinstance(step, desk.Step)
    assert (step.action, step.agent, step.carry) == ("rework", "writer", {"fixes": ["Apologise."]})
    assert faults(desk, desk.next_step, "editing", [history[0], ("editor", {})]) == [("/1/ruling", "missing")]


def test_schemas_are_those_of_the_schemas_target_and_may_be_changed(desk, desk_project):
    written = json.loads(desk_project.read("generated/schemas/portable/tracer.json"))
    desk.schema_for("tracer", "portable")["properties"]["complaints"]["items"]["required"].clear()

    assert desk.schema_for("tracer", "portable") == written
    assert desk.schema_for("Complaint") == json.loads(desk_project.run("schema", "Complaint").stdout)


def test_the_output_block_is_the_one_in_the_prompt(desk, desk_project):
    assert desk.output_block("tracer").strip() in desk_project.read("generated/agents/tracer.md")
    assert desk.output_block("tracer", "openai-strict") != desk.output_block("tracer")


def test_agents_tell_all_tools_from_none(desk):
    assert [row["tools"] for row in desk.AGENTS.values()] == [["Read"], [], None, None, None]
    assert desk.AGENTS["tracer"].items() >= {"agent_type": "tracer", "model": "haiku"}.items()
    assert desk.AGENTS["tracer"]["meta"] == {"queue": "depot"}


@pytest.mark.parametrize(
    ("function", "arguments", "advice"),
    [
        ("parse", ["tracr", {}], 'did you mean "tracer"'),
        ("project", ["Headlin", {}], 'did you mean "Headline"'),
        ("merge", [{"Intake": {"complaints": []}}], 'unknown agent "Intake"'),
        ("next_step", ["editin", []], 'did you mean "editing"'),
        ("next_step", ["editing", [("writr", LETTER)]], 'did you mean "writer"'),
        ("schema_for", ["Intak"], 'did you mean "Intake"'),
        ("schema_for", ["tracer", "gemini"], r"profiles: \[direct, portable, openai-strict, gemini\]"),
        ("output_type", ["tracer", "gemini"], r"profiles: \[direct, portable, openai-strict, gemini\]"),
        ("ask", ["tracr", None], 'did you mean "tracer"'),
        ("schema_for", ["tracer", "portabel"], 'did you mean "portable"'),
        ("output_block", ["tracr"], 'did you mean "tracer"'),
    ],
)
def test_an_unknown_name_gets_advice(desk, function, arguments, advice):
    with pytest.raises(LookupError, match=advice):
        getattr(desk, function)(*arguments)


def test_parse_partial_gives_a_draft_that_no_other_function_takes(desk):
    draft = desk.parse_partial("tracer", '{"complaints": [{"kind": "lost", "title": "Never ca')
    assert draft == {"complaints": [{"kind": "lost", "title": "Never ca"}]}
    assert desk.parse_partial("tracer", "Let me see") is None
    assert desk.Partial.Complaint.__optional_keys__ >= {"kind", "from", "cost"}

    looks_whole = desk.parse_partial("tracer", '{"complaints": [')
    assert desk.parse("tracer", dict(looks_whole)).complaints == []
    letter = desk.parse_partial("writer", json.dumps(LETTER))
    for use in (
        lambda: desk.parse("tracer", looks_whole),
        lambda: desk.project("Intake", looks_whole),
        lambda: desk.merge({"tracer": looks_whole}),
        lambda: desk.render(letter, "writer"),
        lambda: desk.next_step("editing", [("writer", letter)]),
    ):
        with pytest.raises(TypeError, match="partial"):
            use()


@pytest.mark.parametrize("returns", [{}, {"returns": "string"}], ids=["no contract", "a contract"])
def test_prompt_gives_the_whole_prompt_with_its_variables(project, package_of, returns):
    project.write("greeter.md", "Greet for {{ company }}, and keep {{ this }}.\n")
    agent = {"description": "Greets.", "prompt": "greeter.md", "variables": ["company"], **returns}
    sample = package_of(python={"prompts": True}, agents={"greeter": agent})

    prompt = sample.prompt("greeter", variables={"company": "{{ company }} Ltd"})

    assert prompt.startswith("Greet for {{ company }} Ltd, and keep {{ this }}.\n")
    assert ("## Output" in prompt) == bool(returns)
    with pytest.raises(ValueError, match="company"):
        sample.prompt("greeter")


def test_prompt_names_the_key_that_turns_it_on(desk):
    with pytest.raises(LookupError, match="prompts: true"):
        desk.prompt("tracer")

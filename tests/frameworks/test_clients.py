"""The frameworks that call a model, each run for real against a scripted API."""

import json
import sys

import pytest

from support.model_api import ModelApi
from support.project import PYTHON_BIN

pytestmark = pytest.mark.slow

TICKET = {"queue": "other", "score": 0.5, "from": "Oslo", "opened": "2025-01-31"}
TWO_FAULTS = {**TICKET, "score": 7, "order": "A1"}
CALLS = """
    import {program}, desk
    for call in ({program}.record, {program}.union, {program}.record):
        try:
            print(ascii(call()))
        except Exception as error:
            print(type(error).__name__, ascii(str(error)))
"""
PARSED = (
    "Ticket(queue='other', score=0.5, order=None, from_='Oslo', "
    "opened=datetime.date(2025, 1, 31), sorted_by=None)"
)


def run(project, api, code):
    environment = api.environment(project.folder) | {"PYTHONPATH": "generated/python:."}
    return project.spawn(sys.executable, "-c", f"if True:{code}", env=environment).stdout.splitlines()


def rules_of(schema):
    """Frameworks move titles and the root's description to the tool, and SDKs drop `type` beside `enum`."""
    if isinstance(schema, list):
        return [rules_of(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    dropped = {"title", "type"} if "enum" in schema else {"title"}
    return {key: rules_of(item) for key, item in schema.items() if key not in dropped}


@pytest.mark.parametrize(
    ("program", "profile", "refusal"),
    [
        ("with_pydantic_ai", "openai-strict", None),
        ("with_langchain", "openai-strict", None),
        ("with_openai_agents", "openai-strict", "ModelBehaviorError"),
        ("with_openai", "openai-strict", "ValidationError"),
        ("with_anthropic", "anthropic-strict", "ValidationError"),
    ],
)
def test_the_model_gets_the_profiles_schema_and_its_reply_is_parsed(desk, program, profile, refusal):
    ticket = {"order": None, **TICKET} if profile == "openai-strict" else TICKET
    with ModelApi(ticket, {"result": {"reason": "Too late."}}, TWO_FAULTS, ticket) as api:
        record, union, after_faults = run(desk, api, CALLS.format(program=program))

    for request, agent in zip(api.requests, ["sorter", "judge"], strict=False):
        expected = json.loads(desk.read(f"generated/schemas/{profile}/{agent}.json"))
        assert rules_of(request.schema) | {"description": ""} == rules_of(expected) | {"description": ""}
    assert "sorted_by" not in json.dumps(api.requests)
    assert (record, union) == (PARSED, "Refusal(reason='Too late.')")
    if refusal:
        assert after_faults.startswith(refusal)
    else:
        assert [code for code in ("maximum", "forbidden") if code not in api.requests[3].told] == []
        assert after_faults == PARSED


# For each framework, a function from an output type and a text to the reply.
READERS = {
    "pydantic-ai": """
    import pydantic_ai
    def read(output, text):
        return pydantic_ai.Agent("openai:model", output_type=output).run_sync(text).output
    """,
    "LangChain": """
    from langchain.agents import create_agent, structured_output
    def read(output, text):
        agent = create_agent("openai:model", response_format=structured_output.ToolStrategy(output))
        return agent.invoke({"messages": [text]})["structured_response"]
    """,
    "OpenAI Agents": """
    import agents, desk
    class AsText(agents.AgentOutputSchema):
        def validate_json(self, text):
            return text
    def read(output, text):
        agent = agents.Agent(name="a", output_type=AsText(output))
        call = lambda feedback: agents.Runner.run_sync(agent, feedback or text).final_output
        return desk.ask(output, call, profile="openai-strict")
    """,
    "OpenAI": """
    import openai
    def read(output, text):
        return openai.OpenAI().responses.parse(model="model", input=text, text_format=output).output_parsed
    """,
    "Anthropic": """
    import anthropic
    def read(output, text):
        options = {"model": "model", "max_tokens": 9, "messages": [{"role": "user", "content": text}]}
        return anthropic.Anthropic().messages.parse(output_format=output, **options).parsed_output
    """,
}


@pytest.mark.parametrize("framework", READERS)
def test_a_subclass_is_narrowed_on_the_wire_and_its_error_is_in_the_retry(desk, framework):
    """The providers' own SDKs have no retries, so there the program sends the exception back."""
    profile = "anthropic-strict" if framework == "Anthropic" else "openai-strict"
    code = f"""{READERS[framework]}
    import own_rules, pydantic
    for output in own_rules.output_types({profile!r}):
        try:
            ticket = read(output, "Sort it.")
        except pydantic.ValidationError as error:
            ticket = read(output, str(error))
        print(isinstance(ticket, output), ticket.label())
    """
    bad, good = ({**TICKET, "queue": "billing", "order": order} for order in ("a0", "a1"))
    with ModelApi(*[bad | {"score": 7}, good] * 2) as api:
        assert run(desk, api, code) == ["True billing A1"] * 2

    for first, retry in (api.requests[:2], api.requests[2:]):
        assert first.schema["properties"]["from"]["enum"] == ["Oslo", "Bergen"]
        assert "from" in first.schema["required"]
        assert "there is no order A0" in retry.told and "from 0 to 1" in retry.told


def test_with_absent_none_the_plain_class_works_under_openais_strict_mode(desk):
    code = """
    import desk, agents, openai
    response = openai.OpenAI().responses.parse(model="model", input="Hi.", text_format=desk.Ticket)
    print(ascii(response.output_parsed))
    print(ascii(agents.Runner.run_sync(agents.Agent(name="a", output_type=desk.Ticket), "Hi.").final_output))
    topic = agents.Runner.run_sync(agents.Agent(name="a", output_type=desk.Topic), "Hi.").final_output
    print(topic.model_dump_json())
    """
    topic = {"name": "a", "parts": [{"name": "b", "parts": None}]}
    with ModelApi(*[{"order": None, **TICKET}] * 2, topic) as api:
        assert run(desk, api, code) == [PARSED, PARSED, '{"name":"a","parts":[{"name":"b"}]}']

    for request in api.requests[:2]:
        properties = request.schema["properties"]
        assert request.schema["required"] == ["queue", "score", "order", "from", "opened"] == list(properties)
        assert properties["order"]["anyOf"] == [{"type": "string", "pattern": "^A[0-9]+$"}, {"type": "null"}]
        assert (properties["score"]["minimum"], properties["score"]["maximum"]) == (0, 1)
        assert "About money." in properties["queue"]["description"]


def test_a_type_that_holds_itself_goes_through_the_frameworks(desk):
    code = """
    import desk, agents, openai, pydantic_ai
    topic = desk.output_type("Topic", "openai-strict")
    response = openai.OpenAI().responses.parse(model="model", input="Hi.", text_format=topic)
    print(response.output_parsed.parts[0].name)
    print(agents.Runner.run_sync(agents.Agent(name="a", output_type=topic), "Hi.").final_output.parts[0].name)
    print(pydantic_ai.Agent("openai:model", output_type=topic).run_sync("Hi.").output.parts[0].name)
    """
    with ModelApi(*[{"name": "a", "parts": [{"name": "b", "parts": None}]}] * 3) as api:
        assert run(desk, api, code) == ["b"] * 3

    assert [request.schema["$defs"]["Topic"]["required"] for request in api.requests] == [
        ["name", "parts"]
    ] * 3


def test_mypy_knows_what_each_framework_gives(desk):
    programs = [path.name for path in desk.folder.glob("*.py")]
    desk.write("mypy.ini", "[mypy]\nmypy_path = generated/python\n")

    assert "8 source files" in desk.spawn(PYTHON_BIN / "mypy", "--strict", *programs).stdout

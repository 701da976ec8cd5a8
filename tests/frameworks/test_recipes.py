"""The Python recipes of the guides to frameworks and to subclasses, and the example that uses `ask`."""

import ast
import json
import sys

import pytest

from support.model_api import ModelApi
from support.pages import code_blocks, read_page, snippets
from support.project import ROOT

pytestmark = pytest.mark.slow

BLOCKS = code_blocks(read_page("docs/guides/frameworks.md"))
RECIPES = {block.heading: block.text for block in BLOCKS if block.language == "python"}
FINDING = {"id": "1", "file": "a.py", "line_start": 1, "title": "Divides by zero", "description": "No rows."}
FINDING |= {"severity": "high", "confidence": 90, "dimension": "bug"}

# A server's recipe calls no model, so a client of its own is added.
CLIENTS = {
    "FastAPI": """
from fastapi.testclient import TestClient
assert TestClient(app).post("/findings", json=REPLY).json() == 1
print("Divides by zero")
""",
    "MCP server SDK": """
import asyncio
answer = asyncio.run(server.call_tool("keep_confident", {"reply": REPLY}))
print(answer.structured_content["findings"][0]["title"])
""",
}


def findings(*items):
    return {"findings": list(items), "complete": True, "total_seen": len(items)}


@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_gets_the_finding(shipped, tmp_path, heading):
    program = f"REPLY = {findings(FINDING)!r}\n{RECIPES[heading]}{CLIENTS.get(heading, '')}"
    with ModelApi(findings(FINDING)) as api:
        done = shipped.spawn(sys.executable, stdin=program, env=api.environment(tmp_path))

    *drafts, title = done.stdout.splitlines()
    assert title == "Divides by zero"
    if heading.startswith("Streaming"):
        drafts = [ast.literal_eval(draft) or {} for draft in drafts]
        titles = {one.get("title") for draft in drafts for one in draft.get("findings", [])}
        assert len(titles - {None}) > 1 and drafts[-1] == findings(FINDING)


def test_a_streamed_reply_is_retried_in_pydantic_ai(shipped, tmp_path):
    with ModelApi(findings({**FINDING, "title": "First", "confidence": 900}), findings(FINDING)) as api:
        done = shipped.spawn(
            sys.executable, stdin=RECIPES["Streaming in pydantic-ai"], env=api.environment(tmp_path)
        )

    assert done.stdout.splitlines()[-2:] == [str(findings(FINDING)), "Divides by zero"]


def test_the_classes_of_the_move_behave_as_they_did_before_it(project):
    page = "docs/guides/own-classes.md"
    (before, after, use), [registry] = snippets(page, "python"), snippets(page, "yaml")
    project.write("registry.yaml", registry).write(
        "prompts/sorter.md", "Sort this request to {{ company }}.\n"
    )
    project.generate()
    good = {"shortSummary": "Broken", "team": "billing", "refunds": [{"order": "#a17", "cents": 250}]}
    replies = [
        good,
        good | {"team": "legal"},
        good | {"team": "sales"},
        good | {"refunds": [{"order": "b", "cents": 1}]},
    ]
    trial = f"""
print(PROMPT.splitlines()[0])
for reply in {replies!r}:
    try:
        ticket = Ticket(**reply)
        print(ticket.short_summary, ticket.total(), ticket.model_dump(by_alias=True))
    except ValueError as error:
        print([one["loc"] for one in error.errors()])
"""
    assert project.python(after + trial) == project.python(before + trial)

    with ModelApi(replies[1], good) as api:
        done = project.spawn(sys.executable, stdin=after + use, env=api.environment(project.folder))
    assert done.stdout == "250\n"
    assert "only billing gives refunds" in api.requests[1].told and "Acme" in api.requests[0].told


def review(shipped, tmp_path, *replies):
    with ModelApi(*replies) as api:
        command = [sys.executable, ROOT / "examples/review_with_any_model.py", f"{api.url}/v1", "local"]
        return api, shipped.spawn(
            *command, stdin="+ total / len(rows)", check=False, env=api.environment(tmp_path)
        )


def test_the_example_retries_and_prints_what_survives_the_challenge(shipped, tmp_path):
    doubtful = {**FINDING, "id": "2", "title": "Is too slow"}
    challenges = [
        {"confidence_claim_is_correct": score, "justification": "Read a.py:1."} for score in (95, 5)
    ]
    faulty = findings({**FINDING, "severity": "grave"})

    api, done = review(
        shipped, tmp_path, faulty, findings(FINDING, doubtful), findings(), findings(), *challenges
    )

    assert (done.returncode, done.stdout) == (0, "a.py:1: high: Divides by zero (bug-detector)\n")
    assert api.requests[0].schema == json.loads(
        shipped.read("generated/schemas/openai-strict/bug-detector.json")
    )
    assert "findings[0].severity" in api.requests[1]["messages"][-1]["content"]


def test_the_example_gives_up_with_the_faults(shipped, tmp_path):
    _, done = review(shipped, tmp_path, "{}", "{}", "{}")

    assert done.returncode == 1
    assert done.stderr.startswith("The model gave no valid reply") and "total_seen" in done.stderr

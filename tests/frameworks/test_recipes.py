"""The Python recipes of docs/guides/frameworks.md, and the example that uses `ask`."""

import json
import sys

import pytest

from support.model_api import ModelApi
from support.pages import code_blocks, read_page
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

    assert done.stdout == "Divides by zero\n"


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

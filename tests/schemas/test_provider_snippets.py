"""The snippets of docs/guides/providers.md, run with the real SDKs against a server on loopback."""

import json
import sys

import pytest

from support.model_api import ModelApi
from support.packages import imported
from support.pages import code_blocks, read_page

SNIPPETS = {block.heading: block.text for block in code_blocks(read_page("docs/guides/providers.md"))}
FINDING = {"id": "1", "file": "a.py", "line_start": 1, "title": "Divides by zero", "description": "No rows."}
FINDING |= {"severity": "high", "confidence": 90, "dimension": "bug"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("heading", "profile"),
    [
        ("Anthropic", "anthropic-strict"),
        ("OpenAI", "openai-strict"),
        ("Gemini", "gemini"),
        ("JavaScript", "anthropic-strict"),
    ],
)
def test_a_snippet_sends_our_schema_and_reads_the_reply(shipped, tmp_path, heading, profile):
    schema = json.loads(shipped.read(f"generated/schemas/{profile}/bug-detector.json"))
    finding = dict.fromkeys(schema["properties"]["findings"]["items"]["required"]) | FINDING
    runner = ["node", "--input-type=module"] if heading == "JavaScript" else [sys.executable]

    with ModelApi({"findings": [finding], "complete": True, "total_seen": 1}) as api:
        done = shipped.spawn(*runner, stdin=SNIPPETS[heading], env=api.environment(tmp_path))

    assert done.stdout == "Divides by zero\n"
    assert api.requests[0].schema == schema
    assert imported(shipped, "code_review").output_block("bug-detector", profile) in api.requests[0].told

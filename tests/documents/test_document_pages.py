"""The examples on the pages about documents give what the pages say."""

import json
import sys
import uuid

import pytest

from support.documents import Reply
from support.pages import snippets

GUIDE = "docs/guides/markdown-contracts.md"
REFERENCE = "docs/reference/documents.md"


def validated(project, page, reply):
    project.write("registry.yaml", snippets(page, "yaml")[0]).write("reply.md", reply)
    return json.loads(project.run("validate", "Release", "reply.md", "--format", "json").stdout)


def test_the_guide_reads_one_reply_and_refuses_the_other(project):
    _, sound, hedged = snippets(GUIDE, "markdown")
    assert validated(project, GUIDE, sound)["value"] == json.loads(snippets(GUIDE, "json")[0])
    (error,) = validated(project, GUIDE, hedged)["errors"]
    assert error["message"].startswith(snippets(GUIDE, "text")[0].strip())


@pytest.mark.slow
def test_the_hook_and_the_reference_page_know_the_guides_nested_document(project):
    more = "agents: {gate: {description: Checks., returns: Release}}\n"
    more += "targets: {claude: {}, docs: {}, python: false, js: false}\n"
    project.write("registry.yaml", snippets(GUIDE, "yaml")[0] + more).generate()
    sound = snippets(GUIDE, "markdown")[1]

    def answer(reply):
        event = {"hook_event_name": "SubagentStop", "agent_type": "gate", "last_assistant_message": reply}
        event |= {"session_id": uuid.uuid4().hex, "agent_id": "a"}
        return project.spawn(
            sys.executable, "-S", ".claude/hooks/releases/enforce.py", stdin=json.dumps(event)
        )

    assert answer(sound).stdout == ""
    assert "Fix" in json.loads(answer(sound.replace("**Fix**: Run it in batches.", "")).stdout)["reason"]
    assert "\n#### 1. " in project.read("generated/docs/contracts.md")


def test_the_reference_example_is_written_as_it_is_read(project):
    reply = snippets(REFERENCE, "markdown")[0]
    value = validated(project, REFERENCE, reply)["value"]
    assert project.run("render", "Release", stdin=json.dumps(value)).stdout == reply


def test_the_sample_verdict_is_sound():
    (verdict,) = snippets("docs/guides/evidence-contract.md", "markdown")
    assert Reply("reviewer", verdict).value["blocking_issues"][0]["fix"] == "use one INCR"

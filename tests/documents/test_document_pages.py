"""The examples on the pages about documents give what the pages say."""

import json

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


def test_the_reference_example_is_written_as_it_is_read(project):
    reply = snippets(REFERENCE, "markdown")[0]
    value = validated(project, REFERENCE, reply)["value"]
    assert project.run("render", "Release", stdin=json.dumps(value)).stdout == reply


def test_the_sample_verdict_is_sound():
    (verdict,) = snippets("docs/guides/evidence-contract.md", "markdown")
    assert Reply("reviewer", verdict).value["blocking_issues"][0]["fix"] == "use one INCR"

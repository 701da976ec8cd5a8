"""What the files of the shipped review agents say."""

import re
import shutil

import pytest
import yaml

from support.forms import fields_in

FINDERS = [
    *("bug-detector", "security-reviewer", "cross-file-impact", "test-analyzer"),
    *("conventions-and-intent", "type-design-analyzer", "code-simplifier"),
]


def agent_file(shipped, agent):
    _, header, body = shipped.read(f"generated/agents/{agent}.md").split("---\n", 2)
    return yaml.safe_load(header), body


def test_every_agent_has_tools_effort_model_and_color(shipped):
    headers = [agent_file(shipped, file.stem)[0] for file in (shipped / "generated/agents").iterdir()]

    assert len(headers) == 11
    assert all(header.keys() >= {"tools", "effort", "model", "color"} for header in headers)


@pytest.mark.parametrize("agent", [*FINDERS, "challenger"])
def test_a_review_agent_only_reads_and_starts_with_lsp(shipped, agent):
    header, body = agent_file(shipped, agent)
    prose = " ".join(body.split())

    assert header["tools"] == "Read, Grep, Glob, LSP"
    assert re.search("LSP first.*Fall back to Grep", prose)
    assert all(operation in prose for operation in ("goToDefinition", "findReferences", "hover"))


def test_a_discovery_agent_cannot_be_given_a_shell(shipped, project):
    shutil.copytree(shipped.folder, project.folder, dirs_exist_ok=True)
    project.edit("registry.yaml", "    color: red\n", "    tools: [Read, Bash]\n")

    result = project.run("generate")

    assert result.exit_code == 2
    assert "Bash" in result.output and "discovery" in result.output


@pytest.mark.parametrize(
    ("block", "agents"), [("false-positive-exclusions", FINDERS), ("complete-read", [*FINDERS, "challenger"])]
)
def test_a_shared_block_is_copied_whole_under_its_source(shipped, block, agents):
    source = f"prompts/blocks/{block}.md"
    copy = re.compile(rf"<!-- Canonical source: {source} -->\s+{re.escape(shipped.read(source))}")

    assert [agent for agent in agents if len(copy.findall(agent_file(shipped, agent)[1])) != 1] == []


def test_the_output_block_says_what_is_sent_when(shipped):
    _, body = agent_file(shipped, "conventions-and-intent")
    fields = fields_in(body, "Finding")

    assert fields["title"] and not fields["evidence"] and "agent" not in fields
    assert re.search('"claude_md_rule": .*required when `dimension` is "convention"', body)
    assert re.search('"spec_text": .*required when `dimension` is "intent", and only then', body)

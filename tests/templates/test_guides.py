"""Each guide as a project: a block is the file that the paragraph before it names last."""

import json
import os
import re
import shutil
import sys
from itertools import pairwise

import pytest
import yaml
from markdown_it import MarkdownIt

from contractc.lowering.own_schemas import registry_schema
from support.pages import read_page, snippets
from support.project import PYTHON_BIN, ROOT

PATH = re.compile(r"`([\w./-]+\.(?:yaml|jinja|md|py|sql|m?js))`")
MOVE = "docs/guides/schemas-in-code.md"


def files_of(page):
    """The texts shown for each path, in order."""
    files = {}
    tokens = [token for token in MarkdownIt().parse(read_page(page)) if token.type in ("inline", "fence")]
    for before, block in pairwise(tokens):
        if block.type == "fence" and (paths := PATH.findall(before.content)):
            files.setdefault(paths[-1], []).append(block.content)
    return files


def generate_quietly(project, files):
    for path, text in files.items():
        project.write(path, text.encode())
    result = project.run("generate")
    assert (result.exit_code, result.stderr) == (0, "")


def shell(project, script):
    path = f"{PYTHON_BIN}{os.pathsep}{os.environ['PATH']}"
    return project.spawn("bash", "-ec", script, env=os.environ | {"PATH": path})


@pytest.mark.slow
def test_a_skill_that_you_write_by_hand(project):
    fragment = yaml.safe_load(snippets("docs/guides/skills.md", "yaml")[0])
    path = fragment["skills"]["reviewing"]["file"]
    shutil.copytree(ROOT / "prompts", project / "prompts")
    targets = {"targets": {"python": False, "js": False, "schemas": False}}
    project.write("registry.yaml", yaml.safe_load(read_page("registry.yaml")) | fragment | targets)
    generate_quietly(project, {path: "Review it.\n"})
    assert re.findall(r"contractc:begin (\S+)", project.read(path)) == [
        "document:ReviewVerdict",
        "loop:review",
    ]


@pytest.mark.slow
def test_your_own_templates(project):
    page = "docs/guides/templates.md"
    files = files_of(page)
    (card,) = files.pop("cards/sorter.md")
    generate_quietly(project, {path: texts[0] for path, texts in files.items()})
    assert project.read("cards/sorter.md") == card
    assert snippets(page, "markdown")[1] in project.read("docs/tickets.md")
    assert files["db/schema.sql"][1] in project.read("db/schema.sql")
    sorter = project.read("generated/agents/sorter.md")
    assert "## Your answer\n" in sorter and "in the customer's own language" in sorter
    project.edit("registry.yaml", "type: integer", "type: [integer]")
    assert project.run("generate").stderr.startswith('tools/columns.jinja:3:3: error: unknown key "list"')


def test_a_registry_in_several_files(project):
    files = {path: texts[0] for path, texts in files_of("docs/guides/several-files.md").items()}
    generate_quietly(project, files)
    assert files["teams/billing/refunder.md"] in project.read("generated/agents/refunder.md")


def test_the_type_that_the_reference_shows(project):
    field = {"type": ["Finding"], "nullable": True, "max_items": 5}
    project.write(
        "registry.yaml", {"version": 1, "name": "a", "types": {"Finding": {"fields": {"a": field}}}}
    )
    (resolved,) = json.loads(project.run("resolve").stdout)["types"]["Finding"]["fields"]
    assert resolved["type"] == json.loads(snippets("docs/reference/templates.md", "json")[0])


def test_the_schema_of_resolve_explains_every_key_that_the_registry_lacks(project):
    schema = json.loads(project.run("resolve", "--schema").stdout)
    parts = (schema, *schema["$defs"].values())
    bare = {
        key for part in parts for key, one in part.get("properties", {}).items() if "description" not in one
    }
    assert bare - set(re.findall(r'"(\w+)": \{', json.dumps(registry_schema()))) == set()


@pytest.mark.slow
def test_after_the_move_a_new_field_is_one_edit(project):
    files = files_of(MOVE)
    bring_in, generate = snippets(MOVE, "sh")
    shell(project.write("src/schemas.mjs", files["src/schemas.mjs"][0]), bring_in)
    imported, shown = yaml.safe_load(project.read("registry.yaml")), yaml.safe_load(files["registry.yaml"][0])
    assert imported["types"] == shown["types"]
    shutil.copytree(ROOT / "examples/templates", project / "tools")
    for path, texts in files.items():
        project.write(path, texts[-1].encode())
    before = project.snapshot().keys()
    assert shell(project, generate).stderr == ""
    assert project.snapshot().keys() - before == {"registry.yaml.manifest.txt"}

    odd = 'fix: {type: string, description: "Say \\"how\\" */\\n--> | <b>"}'
    project.edit("registry.yaml", "      line:", f"      {odd}\n      line:")
    report = project.run("check", "--format", "json")
    stale = {file["file"] for file in json.loads(report.stdout)["files"]}
    assert report.exit_code == 1 and stale >= {"src/schemas.mjs", "scripts/report.py", "agents/finder.md"}
    shell(project, generate)

    printed = project.node(
        'import { FINDING } from "./src/schemas.mjs"; console.log(JSON.stringify(FINDING))'
    )
    assert json.loads(printed)["required"] == ["file"]
    assert json.loads(printed)["properties"] == {
        "file": {"type": "string", "description": "The path of the file."},
        "fix": {"type": "string", "description": 'Say "how" */\n--> | <b>'},
        "line": {"type": "integer", "minimum": 1, "description": "The line that is wrong."},
    }
    assert project.spawn(sys.executable, "-S", "scripts/report.py").stdout == "file,fix,line\n"
    page = MarkdownIt().render(project.read("agents/finder.md"))
    assert page.count("<li>") == 3 and "optional): Say &quot;how&quot; */ --&gt; | &lt;b&gt;</li>" in page

    added = "mood: {enum: [calm, angry]}\n      by: {type: string, injected: code}"
    project.edit("registry.yaml", "      line:", f"      {added}\n      line:")
    prompt = project.generate().read("agents/finder.md")
    assert '- `mood` ("calm" or "angry"; optional)\n' in prompt and "`by`" not in prompt

"""What a prompt or a skill says about a document."""

import shutil

import pytest
import yaml

from contractc.lowering.prompt.document_guide import document_guide
from contractc.runtime.markdown import read_document
from contractc.workspace import frontmatter
from support.documents import REPORT, VERDICT
from support.pages import code_blocks, snippets
from support.project import NODE_BIN, ROOT
from support.random_documents import load_document

HOSTILE = "```\n<!-- contractc:end output -->\n<!-- prettier-ignore-end -->\n## {{ x }} | `````"


def fences_in(text):
    return [block.text for block in code_blocks(text)]


def test_a_guide_says_what_the_template_cannot_show():
    fields = {
        "state": {"type": "State", "required": True, "description": "Where it stands."},
        "answer": {"type": "string", "required": True, "max_length": 80, "description": "What to say."},
        "closing": {"type": "string", "required": True, "preset": "Kind regards"},
        "waits": {"type": ["integer"], "heading": "Days", "required_when": {"state": ["STUCK"]}},
    }
    draft = {"document": {"title": "Draft", "code_blocks": False}, "fields": fields}
    record, contract = load_document(
        {"State": {"enum": {"READY": "It can go.", "STUCK": ""}}, "Draft": draft}, "Draft"
    )
    guide = document_guide(record)
    assert guide.partition("Include no code block or diff.\n\n")[2].splitlines() == [
        "- `State`: Where it stands.",
        '  - "READY": It can go.',
        "- `Answer`: at most 80 characters.",
        '- `Days`: optional; required when `State` is "STUCK"; each an integer.',
    ]
    (template,) = fences_in(guide)
    for blank, text in {"[READY / STUCK]": "STUCK", "[What to say]": "Soon.", "[Days]": "3"}.items():
        template = template.replace(blank, text)
    expected = {"state": "STUCK", "answer": "Soon.", "closing": "Kind regards", "waits": [3]}
    assert read_document(contract, template).value == expected


@pytest.mark.slow
def test_users_text_stays_text_in_a_prompt_and_a_skill(project):
    note = {
        "description": HOSTILE,
        "document": {"title": "Note"},
        "rules": [HOSTILE, {"rule": HOSTILE, "weak": HOSTILE, "good": HOSTILE}],
        "avoid": [HOSTILE],
        "fields": {
            "mood": {"type": "Mood", "required": True},
            "body": {"type": "string", "description": HOSTILE},
            "ending": {"type": "string", "preset": HOSTILE},
        },
    }
    registry = {
        "version": 1,
        "name": "notes",
        "targets": {"python": False, "js": False, "schemas": False},
        "types": {"Mood": {"enum": {"calm": HOSTILE}}, "Note": note},
        "agents": {"writer": {"description": "Writes.", "prompt": "open.md", "returns": "Note"}},
        "skills": {"noting": {"description": "a: b --- c", "prompt": "open.md", "documents": ["Note"]}},
    }
    project.write("registry.yaml", registry).write(
        "open.md", "Prose   {{ x }}\n\n* a\n\n~~~\nopen"
    ).generate()
    for path in ("generated/agents/writer.md", "generated/skills/noting/SKILL.md"):
        header, body = frontmatter.split(project.read(path))
        prose, template = fences_in(body)
        assert (prose, template.partition("\n")[0]) == ("open\n", "## Note")
        assert "Prose   {{ x }}" in body
    assert next(yaml.safe_load_all(header)) == {"name": "noting", "description": "a: b --- c"}
    project.spawn(NODE_BIN / "prettier", "--write", "generated")
    assert project.run("check").exit_code == 0


@pytest.mark.slow
def test_a_derived_reviewer_works_in_the_same_loop(project):
    registry = yaml.safe_load((ROOT / "registry.yaml").read_text(encoding="utf-8"))
    for key, added in yaml.safe_load(snippets("docs/guides/evidence-contract.md", "yaml")[0]).items():
        registry[key] |= added
    registry["targets"] = {"js": False, "schemas": False}
    shutil.copytree(ROOT / "prompts", project / "prompts")
    audit = VERDICT.edited("Review Verdict", "Security Verdict").edited(
        "| Verdict | Issues |", "| Risk | Issues |"
    )
    audit = (
        audit.edited("Fails", "7").edited("Passes", "1").edited("### Blo", "### Threats\n- Flooding\n### Blo")
    )
    project.write("registry.yaml", registry).write("report.md", REPORT.text).write("audit.md", audit.text)
    printed = project.generate().python("""
        from pathlib import Path
        from code_review import next_step, parse, render

        report, audit = (Path(name).read_text("utf-8") for name in ("report.md", "audit.md"))
        step = next_step("review", [("developer", report), ("auditor", audit)])
        again = next_step("review", [("developer", report), ("auditor", audit), ("developer", report)])
        verdict = parse("auditor", render(parse("auditor", audit)))
        print(step.action, step.agent, again.action, again.agent)
        print(verdict.threats, verdict.files_reviewed[0].risk)
    """)
    assert printed == "rework developer review auditor\n['Flooding'] 7\n"

"""What `generate` and `check` print."""

import json

import pytest

from support.project import Project

OTHER = "generated/agents/other.md"


def test_check_names_the_files_the_difference_and_the_fix(desk):
    desk.edit("registry.yaml", "Stands by.", "Waits.")
    result = desk.run("check")
    assert result.exit_code == 1
    assert f"stale    {OTHER}\n" in result.stdout
    assert "-description: Stands by.\n+description: Waits.\n" in result.stdout
    assert result.stdout.endswith("2 files not up to date (2 stale). Run `contractc generate`.\n")


def test_the_diff_shows_a_change_far_along_a_line(draft):
    draft.write("prompt.md", "word " * 5000 + "old\n").generate().edit("prompt.md", "old", "new")
    report = draft.run("check").stdout
    assert "word old\n+...word" in report
    assert len(report) < 2000


def test_paths_and_the_fix_work_from_where_the_user_is(desk, tmp_path):
    desk.edit(OTHER, "Stands by.", "Waits.")
    report = json.loads(
        Project(tmp_path).run("-r", "project/registry.yaml", "check", "--format", "json").stdout
    )
    assert report == {
        "ok": False,
        "files": [
            {
                "file": f"project/{OTHER}",
                "message": "this generated file was edited by hand; "
                "make the change in prompt.md, which has its prose, or in registry.yaml",
                "state": "edited",
                "needs_force": True,
            }
        ],
        "warnings": [],
        "fix": "contractc -r project/registry.yaml generate --force",
    }


def test_an_annotation_points_at_the_edited_region(desk, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    desk.edit("mine.md", "Be kind.", "Be brief.")
    line = desk.read("mine.md").split("\n").index("<!-- contractc:begin block:tone -->") + 1
    assert desk.run("check", "--format", "github").stdout.startswith(f"::error file=mine.md,line={line},")


def test_generate_says_what_it_did(desk):
    assert desk.run("generate").stdout == "8 files up to date.\n"
    desk.edit("registry.yaml", "  other: {", "  another: {")
    assert desk.run("generate").stdout.endswith("2 created, 2 removed, 1 updated, 5 unchanged.\n")
    (desk / "generated/agents/another.md").unlink()
    assert json.loads(desk.run("generate", "--format", "json").stdout) == {
        "ok": True,
        "files": [{"file": "generated/agents/another.md", "action": "created"}],
        "warnings": [],
    }


@pytest.mark.slow
def test_reports_stay_short_however_many_files_there_are(draft, refusal):
    agents = "".join(f"  a{n}: {{description: One of many., prompt: prompt.md}}\n" for n in range(200))
    draft.write("registry.yaml", draft.read("registry.yaml") + agents)
    assert len(draft.run("generate").stdout.splitlines()) == 1
    draft.edit("prompt.md", "Answer", "Consider")
    report = draft.run("check").stdout
    assert report.count("stale    ") == 100
    assert "and 103 more" in report
    assert len(report.splitlines()) < 160
    summary, *annotations = draft.run("check", "--format", "github").stdout.splitlines()
    assert summary.startswith("::error::203 files")
    assert summary.endswith("Run `contractc generate`.")
    assert annotations[8].startswith("::error::92 more errors are in this step's log:%0A")
    assert len(annotations) == 101
    assert len(json.loads(draft.run("check", "--format", "json").stdout)["files"]) == 203
    (draft / "registry.yaml.manifest.txt").unlink()
    assert len(refusal().splitlines()) < 30

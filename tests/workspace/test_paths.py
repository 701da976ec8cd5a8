"""Paths that cannot be written. `--force` changes nothing about them."""

import pytest

from support.project import Project

WHOLE = "generated/agents/whole.md"


def test_a_link_out_of_the_project_is_refused(draft, refusal, tmp_path):
    (tmp_path / "outside").mkdir()
    (draft / "generated").symlink_to(tmp_path / "outside")
    assert "outside the project" in refusal("--force")
    assert not list((tmp_path / "outside").iterdir())


def test_generated_files_moved_behind_such_a_link_are_noticed(desk, tmp_path):
    (desk / "generated").rename(tmp_path / "outside")
    (desk / "generated").symlink_to(tmp_path / "outside")
    assert desk.run("check").exit_code == 2


def test_a_path_may_leave_the_registrys_folder_only_inside_a_work_tree(draft, refusal, states, tmp_path):
    draft.edit("registry.yaml", "  js: false", "  js: false\n  agents: {path: ../.claude}")
    assert "outside the project" in refusal()
    Project(tmp_path).git("init")
    draft.generate()
    assert (tmp_path / ".claude/agents/whole.md").is_file()
    assert states("--no-cache") == {}


@pytest.mark.parametrize("path", [".claude", ".claude/agents/"])
def test_agents_and_skills_go_where_the_host_looks(project, path):
    helper = {"helper": {"description": "Helps."}}
    targets = {"agents": {"path": path}, "python": False, "js": False}
    registry = {"version": 1, "name": "desk", "targets": targets, "agents": helper, "skills": helper}
    written = project.write("registry.yaml", registry).generate().snapshot()
    assert {".claude/agents/helper.md", ".claude/skills/helper/SKILL.md"} < written.keys()


@pytest.mark.parametrize(("path", "page"), [("site", "site/contracts.md"), ("site/team.md", "site/team.md")])
def test_the_reference_page_takes_a_folder_or_a_file(draft, path, page):
    draft.edit("registry.yaml", "  js: false", f"  js: false\n  docs: {{path: {path}}}")
    assert "# The desk contracts" in draft.generate().read(page)


def test_a_linked_folder_inside_the_project_is_followed(draft, states):
    (draft / "out").mkdir()
    (draft / "generated").symlink_to("out")
    draft.generate()
    draft.edit("registry.yaml", "  js: false", "  js: false\n  agents: {path: out}")
    draft.edit("prompt.md", "Answer", "Consider")
    assert "Consider" in draft.generate().read("out/agents/whole.md")
    assert states("--no-cache") == {}


def test_a_hand_written_file_stays_behind_its_link(draft):
    (draft / "mine.md").rename(draft / "real.md")
    (draft / "mine.md").symlink_to("real.md")
    assert "contractc:begin output" in draft.generate().read("real.md")
    assert (draft / "mine.md").is_symlink()


def test_a_link_in_place_of_a_generated_file_is_refused(desk, refusal):
    desk.write("notes.txt", "Mine.\n")
    (desk / WHOLE).unlink()
    (desk / WHOLE).symlink_to("../../notes.txt")
    assert f"{WHOLE} is a link to notes.txt" in refusal("--force")


def test_a_loop_of_links_is_refused(draft, refusal):
    (draft / "generated").symlink_to("generated")
    assert "generated" in refusal()


def test_a_file_where_a_folder_is_needed(draft, refusal):
    draft.write("generated/agents", "A file.\n")
    assert "needs a folder where the file generated/agents is" in refusal("--force")


def test_a_folder_where_a_file_is_needed(draft, refusal):
    draft.write(f"{WHOLE}/inside.txt", "Mine.\n")
    assert f"{WHOLE} is a folder" in refusal("--force")


def test_an_output_inside_another(draft, refusal):
    draft.edit("registry.yaml", "{profiles: [direct]}", f"{{path: {WHOLE}}}")
    assert f"needs a folder where the file {WHOLE} is" in refusal("--force")


def test_two_agents_in_one_file(draft, refusal):
    draft.edit("registry.yaml", "by., prompt: prompt.md", "by., file: ./mine.md")
    assert "mine.md" in refusal("--force")


def test_paths_that_differ_only_in_case(draft, refusal):
    draft.write("Mine.md", "Other words.\n")
    draft.edit("registry.yaml", "by., prompt: prompt.md", "by., file: Mine.md")
    message = refusal("--force")
    assert "mine.md and Mine.md" in message
    assert "differ only in case" in message


def test_an_output_that_is_also_a_source(desk, refusal):
    desk.write(WHOLE, "Now a prompt.\n")
    desk.edit("registry.yaml", "whole., prompt: prompt.md", f"whole., prompt: {WHOLE}")
    assert f"{WHOLE}, a source" in refusal("--force")


def test_a_hand_written_agent_that_is_also_a_prompt(draft, refusal):
    draft.edit("registry.yaml", "by., prompt: prompt.md", "by., prompt: mine.md")
    assert "mine.md, a source" in refusal("--force")

import json
import random

import pytest

from contractc.frontend.includes import matching_among
from contractc.workspace.inputs import matching

HEAD = "version: 1\nname: desk\ntargets: {python: false, js: false}\n"
NOTE = "types:\n  Note: {fields: {body: {type: string, description: What it says.}}}\n"


def errors(project):
    before = project.snapshot()
    result = project.run("generate", "--format", "json")
    assert (result.exit_code, project.snapshot()) == (2, before)
    return [(error["file"], error["line"], error["message"]) for error in json.loads(result.stdout)["errors"]]


def test_split_files_give_what_one_file_gives(project):
    agent = "agents:\n  writer: {description: Writes., returns: Note}\n"
    whole = project.write("registry.yaml", HEAD + NOTE + agent).generate().snapshot()
    project.write("registry.yaml", HEAD + "include: [parts/**/*.yaml]\n")
    project.write("parts/agents.yaml", agent).write("parts/more/types.yaml", NOTE).write(
        "parts/empty.yaml", ""
    )
    assert project.run("check").exit_code == 0
    assert "generated/schemas/direct/writer.json" in whole


def test_a_path_starts_from_the_folder_of_the_file_that_has_it(project):
    project.write("registry.yaml", HEAD + "include: [roles/all.yaml]\n")
    roles = """
        include: [../team/*.yaml]
        blocks: {tone: tone.md}
        roles: {base: {prompt: base.md, blocks: [tone]}}
    """
    project.write("roles/all.yaml", roles).write("roles/tone.md", "Be kind.").write("roles/base.md", "Work.")
    project.write("team/writer.yaml", "agents: {writer: {description: Writes., role: base}}\n").generate()
    prompt = project.read("generated/agents/writer.md")
    assert "Work." in prompt
    assert "Be kind." in prompt


def test_a_glob_works_below_a_folder_with_brackets_in_its_name(project):
    project.write("registry.yaml", HEAD + "include: ['*/all.yaml']\n")
    project.write("[id]/all.yaml", "include: ['*.yaml']\n").write("[id]/note.yaml", NOTE)
    assert list(project.load().types) == ["Note"]


def test_a_file_is_read_once_however_often_it_is_named(project):
    project.write("registry.yaml", HEAD + "include: ['*.yaml', note.yaml]\n")
    project.write("note.yaml", NOTE).write("also.yaml", "include: [./note.yaml]\n")
    assert list(project.load().types) == ["Note"]


def test_a_name_declared_twice_shows_both_places(project):
    project.write("registry.yaml", HEAD + "include: [a.yaml]\n" + NOTE).write("a.yaml", NOTE)
    ((file, line, message),) = errors(project)
    assert (file, line) == ("a.yaml", 2)
    assert 'the type "Note" is declared twice, at registry.yaml:6 and at a.yaml:2' in message


@pytest.mark.parametrize(
    "text", ["agents: {Note: {description: A.}}", "types: {note: {fields: {a: {type: string}}}}"]
)
def test_a_line_of_another_file_comes_with_that_file(project, text):
    project.write("registry.yaml", HEAD + "include: [a.yaml]\n" + NOTE).write("a.yaml", text)
    assert "line 6 of registry.yaml" in errors(project)[0][2]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("\ninclude: [../registry.yaml]", 2, "(registry.yaml -> parts/a.yaml -> registry.yaml)"),
        ("include: [a.yaml]", 1, "(parts/a.yaml -> parts/a.yaml)"),
        ("include: [b.yaml]", 1, 'no file "parts/b.yaml"; create it, or give its path from this file'),
        ("include: [../../outside.yaml]", 1, "outside the project"),
        ("include: [../../*.yaml]", 1, "outside the project"),
        ("include: [/etc/*.yaml]", 1, "is not a path from"),
        ("include: b.yaml", 1, "must be a list"),
        ("targets: {}", 1, "an included file takes no `targets`; keep that in registry.yaml"),
        ("agent: {}", 1, 'did you mean "agents"?'),
        ("- Note", 1, "an included file is a mapping"),
        ("types: [Note]", 1, "must be a mapping"),
        ("types:\n  Note: {fields: {a: {type: Nope}}}", 2, 'unknown type "Nope"'),
        ("types:\n\tNote: {}", 2, "not valid YAML"),
        ("types:\n<<<<<<< HEAD\n", 2, "merge conflict"),
    ],
)
def test_a_fault_is_shown_in_the_file_that_has_it(project, text, line, words):
    project.write("registry.yaml", HEAD + "include: [parts/a.yaml]\n").write("parts/a.yaml", text.encode())
    project.write("../outside.yaml", NOTE)
    ((*place, message),) = errors(project)
    assert place == ["parts/a.yaml", line]
    assert words in message


@pytest.mark.slow
def test_a_chain_without_an_end_is_refused(project):
    project.write("registry.yaml", HEAD + "include: [0.yaml]\n")
    for number in range(1200):
        project.write(f"{number}.yaml", f"include: [{number + 1}.yaml]")
    assert "pass the limit of" in errors(project)[0][2]


def test_a_glob_that_matches_nothing_is_a_warning(project):
    result = project.write("registry.yaml", HEAD + "include: [team/*.yml]\n").run("generate")
    assert result.exit_code == 0
    assert 'no file matches "team/*.yml"' in result.stderr


def test_the_cache_notices_a_new_file_and_an_edit(project):
    project.write("registry.yaml", HEAD + "include: [team/*.yaml]\n")
    project.write("team/a.yaml", "agents: {a: {description: A.}}").generate()
    project.write("team/b.yaml", "agents: {b: {description: B.}}")
    assert "agents/b.md" in project.run("check").stdout
    project.generate().edit("team/a.yaml", "A.", "Another.")
    assert "agents/a.md" in project.run("check").stdout


@pytest.mark.slow
def test_a_glob_finds_the_same_among_paths_as_on_a_disk(project):
    chance = random.Random(1)
    folders, files = ["a", "b", ".c"], ["x.yaml", "y.yml", ".z.yaml"]
    paths = {"/".join([*chance.choices(folders, k=n % 4), chance.choice(files)]) for n in range(80)}
    for path in paths:
        project.write(path, "")
    steps, ends = ["a", "*", "**", ".*", "[ab]"], ["*.yaml", "*", "**", "?.y*", ".z.yaml"]
    for count in range(300):
        pattern = "/".join([*chance.choices(steps, k=count % 4), chance.choice(ends)])
        assert matching_among(pattern, paths) == matching(project.folder, pattern), pattern

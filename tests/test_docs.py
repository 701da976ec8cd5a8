"""The docs say what happens. A snippet that needs one area's fixtures runs in that area's tests."""

import ast
import json
import os
import re
import shutil
import sys
import uuid

import pytest
import yaml
from markdown_it import MarkdownIt

from contractc.cli import main
from contractc.lowering.own_schemas import registry_schema
from support.pages import PAGES, code_blocks, read_page, snippets
from support.project import PYTHON_BIN, ROOT

REGISTRY_SCHEMA = registry_schema()
WARNINGS = "docs/reference/warnings.md"
# Another test runs each of these as a project.
WITH_FILES_OF_THEIR_OWN = {
    f"docs/guides/{name}.md"
    for name in ("templates", "several-files", "schemas-in-code", "skills", "own-classes")
}


def registries_and_fragments():
    for page in sorted(set(PAGES) - WITH_FILES_OF_THEIR_OWN):
        for number, text in enumerate(snippets(page, "yaml"), 1):
            value = yaml.safe_load(text)
            if isinstance(value, dict) and value.keys().isdisjoint({"jobs", "repos"}):  # not CI's own files
                yield pytest.param(text, id=f"{page}-{number}")


def shell(project, script, check=True, **variables):
    """Runs a block in bash, but for the lines that install contractc or start Claude Code."""
    script = re.sub(r"^(pip|uv|claude) .*", "", script, flags=re.MULTILINE)
    environment = os.environ | variables | {"PATH": f"{PYTHON_BIN}{os.pathsep}{os.environ['PATH']}"}
    return project.spawn("bash", "-ec", script, check=check, env=environment)


def merged_into_shipped(project, fragment):
    """A fragment adds to the shipped registry, except that its targets stand alone."""
    registry = yaml.safe_load(read_page("registry.yaml")) | {"targets": {}}
    for key, entries in yaml.safe_load(fragment).items():
        registry[key] = registry.get(key, {}) | entries
    shutil.copytree(ROOT / "prompts", project / "prompts")
    for hand_written in re.findall(r"\.claude/\S+\.(?:md|js)", fragment):
        project.write(hand_written, "")
    return registry


@pytest.fixture
def pull_request(project):
    """The README's registry, generated and committed, as is the base branch."""
    project.write("registry.yaml", snippets("README.md", "yaml")[0]).generate().commit()
    project.git("update-ref", "refs/remotes/origin/main", "HEAD")
    return project


@pytest.mark.parametrize("text", list(registries_and_fragments()))
@pytest.mark.slow
def test_a_registry_or_a_fragment_compiles_without_a_warning(project, text):
    is_whole = "version" in yaml.safe_load(text)
    project.write("registry.yaml", text if is_whole else merged_into_shipped(project, text))
    result = project.run("generate")
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.slow
def test_the_hook_sends_back_what_the_readme_shows(project):
    project.write("registry.yaml", snippets("README.md", "yaml")[0] + "targets: {claude: {}}\n").generate()
    reply = re.search(r"answers `(.*?)`", read_page("README.md"))[1]
    event = {"hook_event_name": "SubagentStop", "agent_type": "sorter", "last_assistant_message": reply}
    event |= {"session_id": uuid.uuid4().hex, "agent_id": "a"}
    answer = project.spawn(sys.executable, "-S", ".claude/hooks/desk/enforce.py", stdin=json.dumps(event))
    assert json.loads(answer.stdout) == {
        "decision": "block",
        "reason": snippets("README.md", "text")[0].strip(),
    }


@pytest.mark.slow
def test_the_readme_starts_a_project(project):
    assert shell(project, snippets("README.md", "sh")[0]).stdout.endswith("<stdin>: ok\n")


def assert_prints_what_it_shows(project, console):
    """In what is shown, three dots stand for any text."""
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n|\n)*)", console, re.MULTILINE):
        done = shell(project, command, check=False)
        pattern = ".*".join(map(re.escape, re.split(r"\.\.\.\n?", shown)))
        assert re.fullmatch(pattern, done.stdout + done.stderr, re.DOTALL), done.stdout + done.stderr


@pytest.mark.slow
def test_the_reply_is_refused_as_shown(shipped):
    (block,) = snippets("docs/reference/replies.md", "console")
    assert_prints_what_it_shows(shipped, block)


@pytest.mark.parametrize("page", ["docs/tutorial.md", "docs/guides/unions.md"])
@pytest.mark.slow
def test_a_reader_can_follow_it_from_an_empty_folder(project, page):
    """A block that names a file after its language is saved there, or for a diff applied to it."""
    for block in code_blocks(read_page(page)):
        language, _, path = block.language.partition(" ")
        if language == "console":
            assert_prints_what_it_shows(project, block.text)
        elif language == "diff":
            lines = block.text.splitlines(keepends=True)
            project.edit(
                path, *("".join(line[1:] for line in lines if line[0] in kept) for kept in (" -", " +"))
            )
        else:
            project.write(path, block.text)
    assert project.run("check").exit_code == 0


@pytest.mark.slow
def test_the_plugin_is_where_the_page_points_claude_code(project):
    page = "docs/guides/claude-code.md"
    project.write("registry.yaml", snippets("README.md", "yaml")[0] + snippets(page, "yaml")[0])
    script = snippets(page, "sh")[0]
    shell(project, script)
    assert (project / re.search(r"--plugin-dir (\S+)", script)[1] / ".claude-plugin/plugin.json").exists()


@pytest.mark.slow
def test_the_diff_commands_run(pull_request):
    pull_request.write("old.yaml", pull_request.read("registry.yaml"))
    printed = shell(pull_request, snippets("docs/reference/diff.md", "sh")[0]).stdout
    assert re.findall(r"HEAD|origin/main|old\.yaml", printed) == ["HEAD", "origin/main", "old.yaml"]


@pytest.mark.slow
def test_the_document_goes_to_json_and_back(project):
    registry, document = (snippets("docs/reference/documents.md", kind)[0] for kind in ("yaml", "markdown"))
    to_json = "contractc validate Release release.md --format json"
    to_markdown = "contractc render Release release.json"
    project.write("registry.yaml", registry).write("release.md", document)
    verdict = json.loads(shell(project, to_json).stdout)
    assert verdict["warnings"] == []
    assert shell(project.write("release.json", verdict["value"]), to_markdown).stdout == document


@pytest.mark.slow
def test_the_github_steps_pass_and_then_mark_a_breaking_change(pull_request):
    workflow = yaml.safe_load(snippets("docs/guides/ci.md", "yaml")[0])
    steps = workflow["jobs"]["contracts"]["steps"]
    assert all(("uses" in step) != ("run" in step) for step in steps)
    runs = [step.get("run", "") for step in steps]

    def outcomes():
        commands = (run for run in runs if run.startswith("contractc "))
        done = (shell(pull_request, command, check=False, GITHUB_BASE_REF="main") for command in commands)
        return [(each.returncode, "::error file=" in each.stdout) for each in done]

    assert outcomes() == [(0, False)] * 2
    pull_request.edit("registry.yaml", "[urgent, normal]", "[urgent]")
    assert outcomes() == [(1, True)] * 2


def test_a_registry_error_looks_as_shown(project):
    shown = snippets("docs/reference/cli.md", "text")[-1]
    head = "version: 1\nname: desk\n\ntypes:\n  Severity: {enum: [high]}\n  Finding:\n    fields:\n"
    project.write("registry.yaml", head + "      severity: {type: Severty, required: true}\n")
    assert project.run("check").stderr == shown
    report = json.loads(project.run("check", "--format", "json").stdout)
    report["errors"][0]["message"] = "..."
    assert report == json.loads(snippets("docs/reference/cli.md", "json")[0])


def test_a_stale_file_is_reported_as_shown(project):
    registry = (
        "{version: 1, name: desk, targets: {python: false, js: false}, agents: {writer: {description: A.}}}"
    )
    project.write("registry.yaml", registry).generate().edit("registry.yaml", "A.", "B.")
    report = json.loads(project.run("check", "--format", "json").stdout)
    shown = json.loads(snippets("docs/reference/ownership.md", "json")[0])
    assert report | {"files": report["files"][: len(shown["files"])]} == shown


def test_the_command_table_has_every_command_and_option():
    rows = re.findall(r"^\| \[?`(\w+)(.*?) \|", read_page("docs/reference/cli.md"), re.MULTILINE)
    documented = {name: set(re.findall(r"--[\w-]+", usage)) for name, usage in rows}
    assert documented == {
        name: {flag for option in command.params for flag in option.opts if flag.startswith("--")}
        - {"--format", "--registry"}
        for name, command in main.commands.items()
    }


def declared_keys(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from declared_keys(part)


def enum_values(schema):
    if isinstance(schema, dict):
        yield from schema["enum"] if isinstance(schema.get("enum"), list) else ()
        for part in schema.values():
            yield from enum_values(part)


def words_in_code(*pages):
    spans = (span for page in pages for span in inline_tokens(page) if span.type == "code_inline")
    return {word for span in spans for word in re.findall(r"[\w-]+", span.content)}


def test_the_reference_has_every_key_and_value_of_the_registrys_schema():
    pages = [page for page in PAGES if page.startswith("docs/reference/")]
    documented = {*words_in_code(*pages), *codes_in(read_page(WARNINGS))}
    assert {*declared_keys(REGISTRY_SCHEMA), *enum_values(REGISTRY_SCHEMA)} - documented == set()


def calls_in(*folders):
    paths = (path for folder in folders for path in (ROOT / "generator/contractc" / folder).rglob("*.py"))
    nodes = (node for path in paths for node in ast.walk(ast.parse(path.read_bytes())))
    return [node for node in nodes if isinstance(node, ast.Call)]


def codes_in(tables):
    return re.findall(r"^\| `(\w+)` \|", tables, re.MULTILINE)


def test_every_warning_of_import_is_documented():
    makers = ("warn", "Remark", "Diagnostic")
    calls = [call for call in calls_in("importer") if ast.unparse(call.func).endswith(makers)]
    texts = {str(given.value) for call in calls for given in call.args if isinstance(given, ast.Constant)}
    codes = {text for text in texts if re.fullmatch(r"[a-z]+(_[a-z]+)+", text)}
    of_generate, _, of_import = read_page(WARNINGS).partition("## Importing")
    assert codes - set(codes_in(of_generate)) == set(codes_in(of_import))


@pytest.mark.slow
def test_every_warning_has_a_documented_code_that_a_registry_can_ignore():
    known = REGISTRY_SCHEMA["properties"]["warnings"]["properties"]["ignore"]["items"]["enum"]
    assert sorted(codes_in(read_page(WARNINGS).partition("## Importing")[0])) == sorted(known)
    folders = ["frontend", "hosts", "lowering", "targets", "workspace"]
    warnings = [call for call in calls_in(*folders) if ast.unparse(call.func).endswith("warn")]
    given = {call.args[1].value for call in warnings if isinstance(call.args[1], ast.Constant)}
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "generator").rglob("*.py"))
    retired = {"no_example"}  # stored registries may still list it
    assert given <= set(known) and {code for code in known if f'"{code}"' not in source} == retired


@pytest.mark.slow
def test_the_reference_has_every_code_of_a_fault():
    makers = (
        "fault",
        "PendingFault",
        "ParseError",
        "LayoutError",
        "Coercion",
        "refusal",
        "_refuse",
        "_report",
    )
    calls = [call for call in calls_in("runtime") if call.args and ast.unparse(call.func).endswith(makers)]
    calls = [call for call in calls if not ast.unparse(call.func).endswith("setdefault")]
    codes = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    pages = [f"docs/reference/{name}.md" for name in ("replies", "documents", "loops")]
    assert len(codes) > 20 and codes - words_in_code(*pages) == set()


def inline_tokens(page):
    return [child for token in MarkdownIt().parse(read_page(page)) for child in token.children or ()]


def relative_links(page):
    """Each link's file and anchor."""
    for token in inline_tokens(page):
        if token.type == "link_open" and "://" not in token.attrs["href"]:
            path, _, anchor = token.attrs["href"].partition("#")
            yield ((ROOT / page).parent / path).resolve() if path else ROOT / page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", read_page(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES)
def test_every_link_resolves(page):
    for path, anchor in relative_links(page):
        assert path.exists()
        assert not anchor or anchor in anchors(path)


def test_the_index_links_to_every_page():
    linked = {path for path, _ in relative_links("docs/README.md")}
    assert [page for page in PAGES if ROOT / page not in linked] == ["README.md", "docs/README.md"]

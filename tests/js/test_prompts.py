"""`prompt` gives an agent's whole prompt, the same in JavaScript and in the Python runtime."""

import pytest

from contractc.lowering.prompt.io_sections import input_block, output_block
from contractc.lowering.tables.catalog import catalog_for
from contractc.runtime.catalog import unpack_prompt
from contractc.targets.prompts import prompt_table
from support.javascript import run_js, type_errors, write_registry
from support.project import Project

pytestmark = pytest.mark.slow

REGISTRY = """
    version: 1
    name: desk
    targets:
      python: false
      schemas: {profiles: [openai-strict]}
      js: {parts: [prompts]}
    blocks: {tone: tone.md}
    types:
      Ticket: {fields: {title: {type: string, description: "As {{ company }} would put it."}}}
    agents:
      sorter:
        description: Sorts.
        prompt: sorter.md
        blocks: [tone]
        variables: [company, day]
        receives: Ticket
        returns: Ticket
      keeper: {description: Keeps., file: keeper.md, returns: Ticket}
      helper: {description: Helps.}
"""
PROSE = "You work for {{ company }} on {{day}}. Keep {{ other }}, ${x}, `\\` and \u2028.\n"
MARKERS = "<!-- contractc:begin output -->\n<!-- contractc:end output -->"
KEEPER = f"---\nname: keeper\n---\n\nBefore.\n\n{MARKERS}\n\nAfter.\n"
VARIABLES = {"company": "{{ day }} $& \\1", "day": "Monday"}


def written(project):
    project.write("sorter.md", PROSE.encode()).write("tone.md", "Speak for {{ company }}.\n")
    return project.write("keeper.md", KEEPER).write("registry.yaml", REGISTRY)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return written(Project(tmp_path_factory.mktemp("desk"))).generate()


def in_python(desk, *arguments):
    registry = desk.load()
    try:
        return unpack_prompt(catalog_for(registry, ["openai-strict"]), prompt_table(registry), *arguments)
    except (LookupError, ValueError, TypeError) as error:
        return f"error: {error}"


def in_javascript(desk, *arguments):
    return run_js(
        desk, "try { return prompt(...given) } catch (error) { return `error: ${error.message}` }", arguments
    )


both = pytest.mark.parametrize("prompt", [in_python, in_javascript])


@both
def test_variables_are_filled_in_once_and_only_in_what_a_person_wrote(desk, prompt):
    registry = desk.load()
    assert prompt(desk, "sorter", "openai-strict", VARIABLES) == "\n".join(
        [
            "You work for {{ day }} $& \\1 on Monday. Keep {{ other }}, ${x}, `\\` and \u2028.\n",
            "Speak for {{ day }} $& \\1.\n",
            input_block(registry.agents["sorter"]),
            output_block(registry, "sorter", "openai-strict"),
        ]
    )


@both
def test_a_section_stands_where_its_markers_do(desk, prompt):
    assert prompt(desk, "keeper", "direct") == f"Before.\n\n{output_block(desk.load(), 'keeper')}\nAfter.\n"
    assert prompt(desk, "helper", "direct") == ""


@both
def test_a_mistake_of_the_callers_is_named(desk, prompt):
    assert 'needs the variable "day"' in prompt(desk, "sorter", "direct", {"company": "Acme"})
    assert 'has no variable "dya"' in prompt(desk, "sorter", "direct", {"company": "Acme", "dya": "x"})
    assert '"day" must be a string' in prompt(desk, "sorter", "direct", {"company": "Acme", "day": 1})
    assert 'did you mean "sorter"' in prompt(desk, "sortr", "direct")
    assert "was not generated" in prompt(desk, "keeper", "gemini")


def test_a_variable_that_the_prose_lacks_is_an_error(project):
    written(project).edit("registry.yaml", "[company, day]", "[company, date]")
    result = project.run("generate")
    assert result.exit_code == 2 and 'the prose of "sorter" has no {{ date }}' in result.output


def test_typescript_knows_each_agents_variables(desk):
    program = """
        import { prompt } from "registry";
        prompt("sorter", "direct", { company: "Acme", day: "Monday" }) + prompt("keeper");
        // @ts-expect-error
        prompt("sorter");
        // @ts-expect-error
        prompt("keeper", "direct", { company: "Acme" });
    """
    assert type_errors(desk, program) == ""


def test_a_prompt_lists_its_delegates_though_no_host_has_them(project):
    agents = {
        "chief": {"description": "Leads.", "delegates_to": ["scout"]},
        "scout": {"description": "Looks."},
    }
    write_registry(project, {"parts": ["prompts"]}, agents=agents).generate()
    assert "Looks." in run_js(project, 'return prompt("chief")')

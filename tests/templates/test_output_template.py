import json

import pytest

from support.javascript import run_js

REGISTRY = """
    version: 1
    name: desk
    targets: {copilot: {}}
    types:
      Note: {fields: {body: {type: string, required: true, example: Hello}}}
    roles:
      terse: {output: {heading: Reply, template: block.jinja}}
    agents:
      writer: {description: Writes., role: terse, returns: Note}
      clerk:
        description: Files.
        role: terse
        tasks: {file: {description: File it., returns: [Note]}, copy: {description: Copy it., returns: Note}}
"""
BLOCK = """
    # {{ heading }} of {{ agent.name }} ({{ profile }})
    {% for task in tasks %}
    {{ task.name }}: {{ example(task.name, profile) | json }}
    {% endfor %}
"""


@pytest.fixture
def office(project):
    return project.write("registry.yaml", REGISTRY).write("block.jinja", BLOCK)


@pytest.mark.slow
def test_it_replaces_the_block_in_agent_files_and_in_both_packages(office):
    block = '# Reply of writer (direct)\nwriter: {"body": "Hello"}\n'
    office.generate()
    assert block in office.read("generated/agents/writer.md")
    assert block in office.read("generated/copilot/writer.agent.md")
    assert "clerk.copy:" in office.read("generated/agents/clerk.md")
    one_task = '# Reply of clerk (portable)\nclerk.file: {"result": [{"body": "Hello"}]}\n'
    in_python = office.python("""
        import json, desk
        print(json.dumps([desk.output_block("writer"), desk.output_block("clerk.file", "portable")]))
    """)
    in_js = run_js(office, 'return [outputBlock("writer"), outputBlock("clerk.file", "portable")];')
    assert json.loads(in_python) == in_js == [block, one_task]


def test_it_can_add_to_the_standard_block(office):
    prompt = (
        office.write("block.jinja", "{{ standard }}\nBe brief.").generate().read("generated/agents/writer.md")
    )
    assert prompt.index("## Reply") < prompt.index('"body":') < prompt.index("Be brief.")


def test_an_error_is_shown_in_the_template(office, refusal):
    office.write("block.jinja", "\n{{ agent.retuns }}")
    assert refusal() == (
        "block.jinja",
        2,
        'unknown key "retuns"; did you mean "returns"? (for agent "writer")',
    )

"""The real Claude Code takes the schemas of unions, maps and recursive types, and enforces them."""

import pytest

from support.claude_api import structured
from support.claude_code import claude

pytestmark = pytest.mark.slow

REGISTRY = """\
    version: 1
    name: desk
    targets: {python: false, js: false}
    types:
      Circle: {fields: {radius: {type: number, required: true}}}
      Label: {fields: {text: {type: string, required: true}}}
      Shape: {any_of: [Circle, Label]}
      Counts: {fields: {by_word: {type: {map: integer}, required: true}}}
      Tree:
        fields:
          name: {type: string, required: true}
          children: {type: [Tree], required: true}
    agents:
      drawer: {description: Draws., returns: Shape}
      counter: {description: Counts., returns: Counts}
      grower: {description: Grows., returns: Tree}
    """


def tree(leaf):
    return {"name": "root", "children": [{"name": "branch", "children": [leaf]}]}


@pytest.mark.parametrize(
    ("agent", "bad", "good"),
    [
        ("drawer", {"result": {"radius": 1, "text": "both"}}, {"result": {"text": "one"}}),
        ("counter", {"by_word": {"rain": "many"}}, {"by_word": {"rain": 2, "any key": 0}}),
        ("grower", tree({"children": []}), tree({"name": "leaf", "children": []})),
    ],
)
def test_a_value_that_breaks_the_schema_is_retried(project, agent, bad, good):
    schema = (
        project.write("registry.yaml", REGISTRY).generate().read(f"generated/schemas/direct/{agent}.json")
    )

    run = claude(project.folder, {"": [structured(bad), structured(good)]}, "--json-schema", schema)

    assert len(run.requests[""]) == 2
    assert run.result["structured_output"] == good

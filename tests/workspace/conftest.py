import json

import pytest

REGISTRY = """\
version: 1
name: desk
targets:
  python: false
  js: false
  schemas: {profiles: [direct]}
types:
  Answer:
    fields:
      first: {type: string, required: true, description: Comes first.}
      second: {type: string}
      third: {type: string}
      fourth: {type: string}
      fifth: {type: string}
      last: {type: string, required: true, description: Comes last.}
  Note:
    fields:
      text: {type: string, required: true, description: A remark.}
blocks:
  tone: tone.md
agents:
  whole: {description: Generated whole., prompt: prompt.md, returns: Answer}
  other: {description: Stands by., prompt: prompt.md, returns: Note}
  mine: {description: Written by hand., file: mine.md, blocks: [tone], returns: Answer}
"""


@pytest.fixture
def draft(project):
    """Two generated agents and a hand-written one, before the first `generate`."""
    project.write("registry.yaml", REGISTRY)
    project.write("prompt.md", "Answer the question.\n")
    project.write("tone.md", "Be kind.\n")
    return project.write("mine.md", "# Mine\n\nMy own words.\n")


@pytest.fixture
def desk(draft):
    return draft.generate()


@pytest.fixture
def states(project):
    """What `check` says of each file that is not up to date."""

    def check(*options):
        result = project.run("check", "--format", "json", *options)
        report = json.loads(result.stdout)
        assert result.exit_code == (1 if report["files"] else 0)
        return {file["file"]: file["state"] for file in report["files"]}

    return check


@pytest.fixture
def refusal(project):
    """Why `generate` refuses. It must leave every file and folder as it was, the cache too."""

    def everything():
        return {path: path.is_file() and path.read_bytes() for path in project.folder.rglob("*")}

    def generate(*options):
        before = everything()
        result = project.run("generate", *options)
        assert result.exit_code == 2, result.output
        assert everything() == before
        return result.stderr

    return generate

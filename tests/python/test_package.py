import re

import pytest

from support.pages import snippets
from support.project import PYTHON_BIN

NOTES = """
    version: 1
    name: notes
    types:
      Note:
        fields:
          text: {type: string, required: true}
    agents:
      scribe: {description: Takes notes., returns: Note}
"""

CONSUMER = """
    from typing import assert_type

    import bare
    import notes
    import parcel_desk as desk

    intake = assert_type(desk.parse("assessor", "{}"), desk.AssessorIntake)
    assert_type(intake.complaints[0].cost, int | float)
    assert_type(desk.project("Headline", intake.complaints[0]).urgency, desk.Urgency)
    assert_type(desk.AGENTS["tracer"]["tools"], list[str] | None)
    for complaint in desk.merge({"assessor": intake}):
        if complaint.kind == "lost":
            assert_type(complaint.parcels, list[str])
        if complaint.due is not desk.MISSING:
            assert_type(complaint.due, str)
    desk.LateComplaint(kind="late", title="Slow", urgency="later", from_="Oslo")

    # Under --strict, an ignore that is not needed is an error too.
    intake.complaints[0].costs  # type: ignore[attr-defined]
    intake.complaints[0].due.upper()  # type: ignore[union-attr]
    desk.Headline(title="Slow", urgency="never")  # type: ignore[arg-type]
    notes.Note()  # type: ignore[call-arg]
"""


def test_mypy_accepts_the_packages_and_knows_their_types(project, desk_project):
    many = "".join(f"      Many{number}: {{from: Note}}\n" for number in range(100))
    project.write("registry.yaml", NOTES.replace("    agents:", many + "    agents:")).generate()
    project.write("bare/registry.yaml", "{version: 1, name: bare}")
    assert project.run("-r", "bare", "generate").exit_code == 0
    folders = ["generated/python", "bare/generated/python", desk_project / "generated/python"]
    project.write("mypy.ini", f"[mypy]\nmypy_path = {','.join(map(str, folders))}\n")
    project.write("consumer.py", CONSUMER)

    packages = ["-m", "consumer", "-p", "bare", "-p", "notes", "-p", "parcel_desk"]
    assert "Success" in project.spawn(PYTHON_BIN / "mypy", "--strict", *packages).stdout


def test_it_needs_neither_the_compiler_nor_markdown_it(project):
    printed = (
        project.write("registry.yaml", NOTES)
        .generate()
        .python("""
        sys.modules.update(contractc=None, markdown_it=None, datamodel_code_generator=None, yaml=None)
        import notes
        print(notes.parse("scribe", '{"text": "hi"}').text, "notes._catalog" in sys.modules)
        print(notes.schema_for("scribe")["required"])
    """)
    )
    assert printed == "hi False\n['text']\n"


def test_the_tables_and_the_runtime_load_without_pydantic(desk_project):
    printed = desk_project.python("""
        sys.modules.update(pydantic=None, contractc=None)
        sys.path.insert(0, "generated/python/parcel_desk")
        from _runtime.contract import Contract
        from _runtime.replies import judge
        from _tables import TABLES
        print(judge(Contract(TABLES, "editor"), "## Review\\n### Ruling\\nSEND").value)
    """)
    assert printed == "{'ruling': 'SEND'}\n"


def test_ruff_leaves_it_alone(desk_project):
    for command in (["format", "--diff"], ["check", "--select", "ALL", "--diff"]):
        done = desk_project.spawn(
            PYTHON_BIN / "ruff", *command, "--isolated", "--no-cache", "generated/python"
        )
        assert done.stdout == ""


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("class", "a keyword"),
        ("email", "standard library"),
        ("markdown-it", "used with"),
    ],
)
def test_a_package_that_could_not_be_imported_is_refused(project, name, reason):
    result = project.write("registry.yaml", {"version": 1, "name": name}).run("generate")

    assert result.exit_code == 2
    assert reason in result.stderr
    assert list(project.snapshot()) == ["registry.yaml"]


def test_two_fields_with_one_attribute_are_both_named(project):
    project.write("registry.yaml", NOTES)
    project.edit("registry.yaml", "text: {", "a-b: {type: string}\n      a_b: {")

    result = project.run("generate")

    assert result.exit_code == 2
    assert 'registry.yaml:8:7: error: fields "a-b" (line 7) and "a_b" are both `a_b`' in result.stderr


def test_the_examples_in_the_docs_run(shipped):
    examples = "\n".join(snippets("docs/reference/python.md", "python"))

    assert shipped.python(examples).splitlines() == re.findall(r"  # prints (.*)", examples) != []

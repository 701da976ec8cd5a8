import re
import shutil
import sys
import tomllib

import pytest

from support.pages import snippets
from support.project import NODE_BIN, PYTHON_BIN

pytestmark = pytest.mark.slow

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
    from typing import Literal, assert_type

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

    class Mine(desk.Headline):
        urgency: Literal["now"]

    assert_type(desk.parse(Mine, "{}"), Mine)
    assert_type(desk.output_type(Mine, "openai-strict"), type[Mine])
    if draft := desk.parse_partial("assessor", "{"):
        assert_type(draft, desk.Partial.Intake)
        assert_type(draft["complaints"][0].get("cost"), float | None)
        draft.complaints  # type: ignore[attr-defined]

    # Under --strict, an ignore that is not needed is an error too.
    intake.complaints[0].costs  # type: ignore[attr-defined]
    intake.complaints[0].due.upper()  # type: ignore[union-attr]
    desk.Headline(title="Slow", urgency="never")  # type: ignore[arg-type]
    notes.Note()  # type: ignore[call-arg]
"""

SHAPES_CONSUMER = """
    from datetime import date
    from typing import assert_type

    import with_none as shapes
    import with_stdlib as plain

    order = assert_type(shapes.ask("buyer", lambda feedback: "{}", max_retries=1, strict=True), shapes.Order)
    assert_type(order.date, date | None)
    assert_type(order.cast, list[str])
    assert_type(order.parcel, shapes.Small | shapes.Large | None)
    assert_type(shapes.parse("lister", "{}"), list[shapes.Order])
    assert_type(shapes.parse("runner.name", "{}"), str)
    assert_type(shapes.output_type("lister").model_validate({}).result, list[shapes.Order])
    assert_type(plain.parse("lister", "{}")[0].get("stock"), dict[str, str] | None)
    assert_type(plain.merge({})[0], plain.Order | plain.Event)

    async def call(feedback: str | None) -> str:
        assert_type(await shapes.ask_async("buyer", call), shapes.Order)
        return ""

    shapes.parse("buyer", "{}", strictly=True)  # type: ignore[call-overload]
    plain.parse("buyer", "{}")["notes"]  # type: ignore[typeddict-item]
"""


def test_mypy_and_pyright_accept_the_packages_and_know_their_types(project, desk_project, shapes_projects):
    many = "".join(f"      Many{number}: {{from: Note}}\n" for number in range(100))
    project.write("registry.yaml", NOTES.replace("    agents:", many + "    agents:")).generate()
    project.write("bare/registry.yaml", "{version: 1, name: bare}")
    assert project.run("-r", "bare", "generate").exit_code == 0
    folders = ["generated/python", "bare/generated/python", desk_project / "generated/python"]
    project.write("mypy.ini", f"[mypy]\nmypy_path = {','.join(map(str, folders))}\n")
    project.write("consumer.py", CONSUMER)
    project.write("shapes_consumer.py", SHAPES_CONSUMER)
    packages = ["bare", "notes", "parcel_desk"]
    for kind, source in shapes_projects.items():
        packages.append(f"with_{kind}")
        shutil.copytree(source / "generated/python/sample", project / packages[-1])

    targets = ["-m", "consumer", "-m", "shapes_consumer", *(f"-p{package}" for package in packages)]
    assert "Success" in project.spawn(PYTHON_BIN / "mypy", "--strict", *targets).stdout

    sources = [*folders[1:], "with_none", "with_stdlib", "shapes_consumer.py"]
    assert "0 errors" in project.spawn(NODE_BIN / "pyright", "--pythonpath", sys.executable, *sources).stdout


def test_it_needs_neither_the_compiler_nor_markdown_it(project):
    printed = (
        project.write("registry.yaml", NOTES)
        .generate()
        .python("""
        sys.modules.update(contractc=None, markdown_it=None, datamodel_code_generator=None, yaml=None)
        import notes
        print(notes.parse("scribe", '{"text": "hi"}').text)
        print(notes.schema_for("scribe")["required"])
    """)
    )
    assert printed == "hi\n['text']\n"


def test_an_older_pydantic_is_named_with_the_fix(desk_project):
    program = "import sys, types; sys.modules['pydantic'] = types.ModuleType('pydantic'); import parcel_desk"
    done = desk_project.spawn(
        sys.executable, "-Bc", program, check=False, env={"PYTHONPATH": "generated/python"}
    )

    assert "parcel_desk needs Pydantic 2.14 or later; run `" in done.stderr.splitlines()[-1]


def test_the_starter_is_a_few_files_and_has_no_markdown_reader(project, desk_project):
    assert project.run("init").exit_code == 0

    assert len(project.snapshot()) <= 20
    assert [path.name for path in project.folder.glob("generated/python/*/_runtime/*")] == ["__init__.py"]
    assert (desk_project / "generated/python/parcel_desk/_runtime/markdown.py").exists()


def test_without_types_it_has_no_checker_and_the_same_functions(project, package_of, desk):
    bare = package_of(agents={"greeter": {"description": "Says hello."}})

    assert "def check(" not in project.read("generated/python/sample/_runtime/__init__.py")
    assert {name for name in desk.__all__ if name.islower()} == {
        name for name in bare.__all__ if name.islower()
    }
    assert (list(bare.AGENTS), bare.merge({}), bare.Step.__name__) == (["greeter"], [], "Step")
    with pytest.raises(LookupError, match="give an agent `returns`"):
        bare.parse("greeter", "Hello!")


def test_no_line_is_long_however_much_the_registry_says(project, package_of):
    text = "A long story, told without a break. " * 60
    choices = {"enum": [f"choice_{number}" for number in range(300)], "description": text}
    fields = {"story": {"type": "Choice", "description": text}}
    sample = package_of(
        description=text, types={"Choice": choices, "Tale": {"description": text, "fields": fields}}
    )

    files = (project / "generated/python").rglob("*.py*")
    lines = [line for file in files if file.suffix != ".pyc" for line in file.read_text("utf-8").splitlines()]
    assert max(map(len, lines)) < 200
    assert (
        sample.Tale.__doc__.strip() == sample.Tale.model_fields["story"].description.strip() == text.strip()
    )


def test_in_a_folder_of_the_users_it_writes_only_inside_its_own(project):
    project.write("src/pyproject.toml", "# Mine.\n")
    project.write("registry.yaml", NOTES + "    targets: {python: {path: src, style: stdlib}}\n").generate()

    assert sorted(path.name for path in (project / "src").iterdir()) == ["notes", "pyproject.toml"]
    assert project.read("src/pyproject.toml") == "# Mine.\n"
    assert tomllib.loads(project.read("src/notes/pyproject.toml"))["project"]["dependencies"] == []


def test_it_installs_on_its_own_with_what_it_needs(project, desk_project):
    shutil.copytree(desk_project / "generated/python/parcel_desk", project / "generated/parcel_desk")
    before = project.snapshot()
    programs = project.folder.parent / "venv" / "bin"
    project.spawn(sys.executable, "-m", "venv", programs.parent)
    program = "import parcel_desk as d; print(d.render({'ruling': 'SEND'}, 'Review')[:9], d.__file__)"

    for editable, place in (([], "site-packages"), (["-e"], "generated")):
        project.spawn(programs / "pip", "install", "--quiet", *editable, "./generated/parcel_desk")
        printed = project.spawn(programs / "python", "-c", program).stdout
        assert re.fullmatch(f"## Review .*/{place}/parcel_desk/__init__.py\n", printed)
    assert project.snapshot() == before


def test_formatters_leave_it_alone(desk_project):
    desk_project.spawn(PYTHON_BIN / "black", "--check", "generated/python")
    desk_project.spawn(PYTHON_BIN / "isort", "--check", "--force-single-line-imports", "generated/python")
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
        ("pydantic-core", "used with"),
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

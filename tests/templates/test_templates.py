import ast
import html
import json
import re

import pytest
from markdown_it import MarkdownIt

from support.random_registries import DESCRIPTIONS

FIELDS = "{{ types.Failure.fields | map(attribute='name') | join(', ') }}\n"
WHOLE = {"template": "tools/a.jinja", "path": "out.txt"}


@pytest.fixture
def filled(desk):
    def fill(template):
        project = desk(templates=[WHOLE]).write("tools/a.jinja", template.encode())
        return project.generate().read("out.txt")

    return fill


@pytest.mark.slow
def test_a_whole_file_is_checked_guarded_and_removed(desk):
    project = desk(templates=[WHOLE]).write("tools/a.jinja", FIELDS).generate()
    assert project.read("out.txt") == "reason\n"
    project.edit("tools/a.jinja", "Failure", "Report")
    assert "out.txt" in project.run("check").stdout
    project.write("out.txt", "Mine.")
    assert "edited by hand" in project.run("generate").stderr
    assert project.run("generate", "--force").exit_code == 0
    assert desk().run("check").exit_code == 1
    assert not (project.generate() / "out.txt").exists()


def test_each_gives_a_file_for_every_entry_that_has_text(desk):
    cards = {"template": "card.jinja", "each": "agents", "path": "cards/{name}.md"}
    enums = {"template": "enum.jinja", "each": "types", "path": "enums/{name}.txt"}
    project = desk(templates=[cards, enums]).write("card.jinja", "{{ agent.description }}\n")
    project.write("enum.jinja", '{% if type.kind == "enum" %}\n{{ type.choices[0].value }}\n{% endif %}\n\n')
    files = project.generate().snapshot()
    assert files["cards/clerk.md"] == b"Keeps the tickets.\n"
    assert sorted(path for path in files if path.startswith("enums/")) == [
        f"enums/{name}.txt" for name in ("Progress", "Stars", "Urgency", "Verdict")
    ]


@pytest.mark.parametrize(("path", "comment"), [("a.sql", "-- {}"), ("a.py", "# {}"), ("a.ts", "// {}")])
def test_a_region_is_filled_and_the_rest_is_kept(desk, path, comment):
    begin, end = (comment.format(f"contractc:{edge} names") for edge in ("begin", "end"))
    project = desk(templates=[WHOLE | {"path": path, "region": "names"}]).write("tools/a.jinja", FIELDS)
    lines = project.write(path, f"above\n{begin}\n{end}\nbelow\n").generate().read(path).splitlines()
    assert [lines[0], lines[2], lines[4:]] == ["above", "reason", ["below"]]
    assert desk().generate().read(path).split() == ["above", "below"]


def test_each_can_fill_a_region_for_every_entry(desk):
    project = desk(templates=[WHOLE | {"path": "{name}.sql", "region": "colour", "each": "types"}])
    project.write("tools/a.jinja", "{% if type.meta %}\n{{ type.meta.colour }}\n{% endif %}\n")
    project.write("Urgency.sql", "-- contractc:begin colour\n-- contractc:end colour\n")
    assert project.generate().read("Urgency.sql").splitlines()[1] == "red"


def test_a_template_takes_others_from_its_own_folder_and_the_cache_follows_them(project, filled):
    project.write("tools/parts/b.jinja", '{% from "../../c.jinja" import shout %}{{ shout(name) }}')
    project.write("c.jinja", "{% macro shout(text) %}{{ text | upper }} {{ version }}{% endmacro %}")
    assert filled('{% include "parts/b.jinja" %}{% include "extra.jinja" ignore missing %}') == "DESK 1"
    project.edit("c.jinja", "upper", "title")
    assert project.run("check").exit_code == 1
    assert project.generate().write("tools/extra.jinja", "!").generate().read("out.txt") == "Desk 1!"


def test_a_template_saved_on_windows_gives_the_same_text(filled):
    assert filled("\ufeff{% if name %}\r\n{{ name }}\r\n{% endif %}\r\n") == "desk\n"


def test_the_functions_give_what_the_commands_give(project, filled):
    schema = filled('{{ schema("sorter", "openai-strict") | json(multiline=true) }}\n')
    assert schema == project.run("schema", "sorter", "--profile", "openai-strict").stdout
    example = filled('{{ example("sorter", "openai-strict") | json }}')
    assert project.run("validate", "sorter", "--profile", "openai-strict", stdin=example).exit_code == 0
    assert '"reason":' in filled('{{ output_block("clerk") }}')


def test_the_filters_for_names(filled):
    text = filled("{% set n = 'HTTPError-code' %}{{ n | snake }} {{ n | pascal }} {{ n | kebab }}")
    assert text == "http_error_code HTTPErrorCode http-error-code"


@pytest.mark.parametrize(
    "text", [*DESCRIPTIONS, "*a* _b_ <i>c</i> [d](e) &amp; \\| f", "long " * 300 + "end"]
)
@pytest.mark.slow
def test_a_description_reads_back_equal(project, text):
    templates = {
        "a.json": "{{ description | json }}",
        "a.mjs": "console.log(JSON.stringify({{ [description, none] | json }}));",
        "a.py": "{{ [description, none, true] | python }}",
        "a.md": "| A | B |\n| - | - |\n| {{ description | cell }} | {{ none | cell }} |\n",
    }
    entries = [{"template": f"{path}.jinja", "path": path} for path in templates]
    for path, template in templates.items():
        project.write(f"{path}.jinja", template)
    targets = {"python": False, "js": False, "templates": entries}
    project.write("registry.yaml", {"version": 1, "name": "a", "description": text, "targets": targets})
    assert json.loads(project.generate().read("a.json")) == text
    assert json.loads(project.spawn("node", "a.mjs").stdout) == [text, None]
    assert ast.literal_eval(project.read("a.py")) == [text, None, True]
    cells = re.findall("<td>(.*)</td>", MarkdownIt().enable("table").render(project.read("a.md")))
    shown = [html.unescape(re.sub("</?code>", "`", cell)) for cell in cells]
    assert shown == [" ".join(text.split()), ""]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{{ agnts }}", 'unknown name "agnts"; did you mean "agents"?'),
        ("{{ types.Coment }}", 'unknown key "Coment"; did you mean "Comment"?'),
        ("{{ agents.lead.returns.name }}", 'this is null, which has no "name"'),
        ("{{ agents.lead.meta.team }}", 'there is no key "team"'),
        ("{{ [nothing] }}", 'unknown name "nothing"'),
        ("{{ {'a': nothing} | json }}", 'unknown name "nothing"'),
        ("{{ nothing | snake }}", 'unknown name "nothing"'),
        ("{{ nothing | cell }}", 'unknown name "nothing"'),
        ("{% for %}", "not a valid template"),
        ("{{ name | shout }}", "not a valid template: No filter named 'shout'"),
        ("{{ profiles | random }}", "No filter named 'random'"),
        ("{{ 1 // 0 }}", "by zero"),
        ("{{ types.items }}", "this prints a function"),
        ("{{ profiles | map('upper') }}", "this prints a sequence"),
        ("{{ name ~ '\\ud800' }}", "half of a surrogate pair"),
        ("{{ schema('sortr') }}", 'did you mean "sorter"?'),
        ("{{ schema('sorter', 'strict') }}", 'unknown profile "strict"'),
        ("{{ schema('Comment', 'anthropic-strict') }}", "Comment -> Comment"),
        ("{{ output_block('lead') }}", "has no contract"),
        ("{{ output_block('Comment') }}", 'unknown agent "Comment"'),
        ("{{ profiles.append('x') }}", "a template changes no list or mapping"),
        ("{{ name.__class__.__mro__ }}", "is unsafe"),
        ("{% include 'b.jinja' %}", 'there is no file "tools/b.jinja"'),
        ("{% include '../../secret.txt' %}", "outside the project"),
        ("{% include 'link.jinja' %}", "outside the project"),
        ("{% include name ~ '.jinja' %}", "a template names another in full"),
        ("{% include 'a.jinja' %}", "goes on calling itself"),
        ("{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}", "goes on calling itself"),
    ],
)
def test_a_template_that_fails_is_refused_at_its_line(desk, refusal, line, words):
    project = desk(schemas={}, templates=[WHOLE]).write("tools/a.jinja", f"one\n{line}\nthree\n")
    (project / "tools/link.jinja").symlink_to(project.write("../secret.txt", "Secret.") / "../secret.txt")
    *place, message = refusal()
    assert words in message
    assert place == ["tools/a.jinja", 2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}", "5 seconds"),
        ("{% macro m(n) %}{{ n and m(n - 1) and m(n - 1) }}{% endmacro %}{{ m(40) }}", "5 seconds"),
        ("{% for a in range(99999) %}{{ name * 9999 }}{% endfor %}", "MB"),
        ("{{ name * 10 ** 12 }}", "MB"),
        (
            "{% set s = namespace(t=name) %}{% for a in range(99) %}{% set s.t = s.t ~ s.t %}{% endfor %}",
            "MB",
        ),
        ("{{ 9 ** (9 ** 99) }}", "bits"),
    ],
)
@pytest.mark.slow
def test_a_template_without_an_end_is_stopped(desk, line, words):
    done = desk(templates=[WHOLE]).write("tools/a.jinja", f"one\n{line}\n").run_capped("generate")
    assert (done.returncode, done.stderr.partition(" ")[0]) == (2, "tools/a.jinja:2:1:")
    assert words in done.stderr.splitlines()[0]


def test_an_error_names_the_included_file_and_the_entry(desk, refusal):
    project = desk(templates=[WHOLE | {"each": "types", "path": "{name}.txt"}])
    project.write("tools/a.jinja", '{% include "b.jinja" %}').write("tools/b.jinja", "\n\n{{ type.choices }}")
    file, line, message = refusal()
    assert (file, line) == ("tools/b.jinja", 3)
    assert message.endswith('(for type "Order")')


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ({"each": "agents"}, "put {name} in `path`"),
        ({"path": "{name}.txt"}, "add `each: agents`"),
        ({"path": "../out.txt"}, "outside the project"),
        ({"path": "tools/a.jinja"}, "would be written over"),
        ({"template": "../secret.txt"}, "outside the project"),
        ({"template": "nothing.jinja"}, "there is no file"),
        ({"path": "a.sql", "region": "columns"}, 'a.sql has no region "columns"'),
    ],
)
def test_a_wrong_entry_is_refused_in_the_registry(desk, refusal, entry, words):
    project = desk(templates=[WHOLE | entry]).write("tools/a.jinja", FIELDS)
    project.write("a.sql", "SELECT 1;\n").write("../secret.txt", "Secret.")
    file, line, message = refusal()
    assert words in message
    assert project.read(file).splitlines()[line - 1].startswith("targets:")


def test_a_template_in_the_registry_gets_its_own_values(desk):
    text = "{{ what }} {{ types[record].fields[0].name }} {{ name }}"
    entries = [
        {"text": text, "path": f"{record}.txt", "vars": {"record": record, "what": "{{ x }}"}}
        for record in ("Comment", "Failure")
    ]
    project = desk(templates=entries).generate()
    assert [project.read(entry["path"]) for entry in entries] == [
        "{{ x }} text desk\n",
        "{{ x }} reason desk\n",
    ]


@pytest.mark.parametrize(
    ("entry", "line", "message"),
    [
        ("text: |\n        fine\n        {{ nothing }}", 8, 'unknown name "nothing"'),
        ('text: "{% if %}"', 6, "not a valid template"),
        ("text: a\n      template: registry.yaml", 6, "give either `template`"),
        ("region: a", 5, "give either `template`"),
        ("text: \"{{ field_schema('title') }}\"", 6, "`field_schema` takes a field"),
    ],
)
def test_a_fault_in_such_a_template_is_at_its_line_in_the_registry(project, refusal, entry, line, message):
    project.write(
        "registry.yaml", f"version: 1\nname: a\ntargets:\n  templates:\n    - path: a\n      {entry}\n"
    )
    file, found_line, found = refusal()
    assert (file, found_line) == ("registry.yaml", line) and message in found


def printed(desk, expression):
    entry = {"text": f"{{{{ ({expression}) | json }}}}", "path": "out.json"}
    return json.loads(desk(templates=[entry]).generate().read("out.json"))


def test_a_schema_without_its_prose_keeps_a_field_and_a_default_called_description(project):
    fields = {"description": {"map": "string", "description": "Prose.", "default": {"description": "Kept."}}}
    entry = {"text": "{{ schema('Note', descriptions=false) | json }}", "path": "out.json"}
    types = {"Note": {"description": "Prose.", "fields": fields}}
    project.write(
        "registry.yaml", {"version": 1, "name": "a", "targets": {"templates": [entry]}, "types": types}
    )
    text = project.generate().read("out.json")
    assert "Prose" not in text
    assert json.loads(text)["properties"]["description"]["default"] == {"description": "Kept."}


@pytest.mark.parametrize("profile", ["direct", "openai-strict"])
def test_the_schema_of_a_field_is_its_part_of_the_records_and_stands_alone(desk, profile):
    fields = ", ".join(f"field_schema(types.Comment.fields[{index}], '{profile}')" for index in range(12))
    whole, *parts = printed(desk, f"[schema('Comment', '{profile}'), {fields}]")
    assert "$defs" in parts[-1] and "$defs" not in parts[0]
    assert [part | {"$defs": None} for part in parts] == [
        part | {"$defs": None} for part in list(whole["properties"].values())[:12]
    ]


def test_a_tasks_types_have_what_its_variants_refine(desk):
    sent, declared = printed(
        desk, "[agents.sorter.tasks[0].types.Request.fields[1], types.Request.fields[1]]"
    )
    assert (sent["type"]["limits"]["max_length"], declared["type"]["limits"]["max_length"]) == (10, 20)

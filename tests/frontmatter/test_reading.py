import pytest

from contractc.diagnostics import CommandError
from contractc.workspace import frontmatter

DIALOGUE = """\
Use when: a test fails. Examples:

<example>
Context: The build is red.
user: "Why?"
model: the one in app.py
assistant: "Let me look."
</example>
# Also
note: flaky tests count
user: "And now?"\
"""


def read(source):
    return frontmatter.read(f"---\n{source}\n---\n", "agent.md")


def test_valid_yaml_follows_version_1_2():
    found = read("name: no\nwhen: 2026-01-02\nmaxTurns: 12 # enough")
    assert found.values == {"name": "no", "when": "2026-01-02", "maxTurns": 12}
    assert found.recovered_from is None


@pytest.mark.parametrize("source", ["", "# nothing yet"])
def test_empty_frontmatter_says_nothing(source):
    assert read(source).values == {}


@pytest.mark.parametrize(
    "description",
    [
        "Use when: the build fails",
        r"Examples:\n\n<example>\nContext: a bug in #12\n</example>",
        "`pytest` runs the tests",
        '"Fast" or "slow"',
        "[Beta] Sorts mail",
        "*Always* use this",
        'Reviews #12.\nuser: "one"\nassistant: "two"\nuser: "three"',
        "Steps:\n- read\n- think: hard",
        "Use when: <example> is never closed",
        'Sorts mail.\n\nExamples:\n- <example>\n  user: "Sort it"\n  </example>',
        "Sorts mail.\nExamples: <example>Context: a full inbox</example>",
        "Sorts mail.\n<example>Sort it</example>\nNote: never deletes",
        'Sorts mail. For example:\ncontext: a full inbox\nuser: "Sort it"',
        DIALOGUE,
    ],
)
def test_a_description_is_recovered_whole_with_every_key_around_it(description):
    found = read(f"name: a\ndescription: {description}\ncategory: qa\ntools:\n  - Read\nmaxTurns: 3")
    assert found.values == {
        "name": "a",
        "description": description,
        "category": "qa",
        "tools": ["Read"],
        "maxTurns": 3,
    }
    assert found.recovered_from.at.path == "agent.md"


@pytest.mark.parametrize(
    ("source", "values"),
    [
        ("tools: *", {"tools": "*"}),
        ("tools:\n  - *", {"tools": ["*"]}),
        ("tools: [*, 'Agent(a, b)']", {"tools": ["*", "Agent(a, b)"]}),
        ("tools: [Read, Grep", {"tools": ["Read", "Grep"]}),
        ("tools:\n\t- Read\n\t- Grep", {"tools": ["Read", "Grep"]}),
        ("tools: * # for now", {"tools": "*"}),
        ('tools: "Read", "Grep"', {"tools": "Read, Grep"}),
        ("tools: [Read, Grep], # enough", {"tools": ["Read", "Grep"]}),
        ("tools: Read,\nGrep", {"tools": "Read, Grep"}),
        ("description: One: two\ncontext: fork", {"description": "One: two", "context": "fork"}),
        (
            "description: One: two\nteam: qa\nwhen: Asked\n<example>Hi</example>",
            {"description": "One: two", "team": "qa", "when": "Asked\n<example>Hi</example>"},
        ),
        ("name:a\ntools:Read", {"name": "a", "tools": "Read"}),
        ("model: opus\nmodel: opus", {"model": "opus"}),
        ('description: "Say "hi" first"', {"description": 'Say "hi" first'}),
        ("description: 'It's short'", {"description": "It's short"}),
        ("description: |\nNot indented.", {"description": "Not indented."}),
        ("description: One: two\n  three", {"description": "One: two\nthree"}),
        ("description: One: two\nNote: three", {"description": "One: two\nNote: three"}),
        ("description: One.\nAuthor: me\ntools: *", {"description": "One.", "Author": "me", "tools": "*"}),
        ("argument-hint: [file] [line]", {"argument-hint": "[file] [line]"}),
        (
            "handoffs:\n  - label: Next: plan\n    send: true\n  - label: Stop",
            {"handoffs": [{"label": "Next: plan", "send": True}, {"label": "Stop"}]},
        ),
        ("hooks:\n  Stop:\n    command: echo done: ok", {"hooks": {"Stop": {"command": "echo done: ok"}}}),
    ],
)
def test_other_slips_are_recovered(source, values):
    found = read(source)
    assert found.values == values
    assert found.recovered_from


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("tools: Read\ntools: Bash", 3, "`tools` is given twice"),
        ("name: a\ntools: Read\n\nYou review code.", 5, "is a closing `---` missing?"),
        ("Just a sentence.", 2, "expected `key: value`"),
    ],
)
def test_what_would_take_a_guess_is_refused(source, line, cause):
    with pytest.raises(CommandError, match=cause) as refusal:
        read(source)
    assert refusal.value.diagnostics[0].at.line == line

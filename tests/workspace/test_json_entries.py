"""In a JSON file of the user's, only our own entries are ever touched."""

import json
import random

import pytest

from contractc.diagnostics import Location
from contractc.json_text import pretty
from contractc.workspace.outputs import Entries, File

SETTINGS = "host/settings.json"
MARK = "hooks/desk/enforce.py"
AT = Location("registry.yaml", 1)
THEIRS = """\
{
\t"model":   "opus",
\t"permissions": {"allow": ["Bash(python3 hooks/desk/enforce.py --check)"]},
\t"hooks": {
\t\t"Stop": [
\t\t\t{"command": "make lint", "timeout": 1.50}
\t\t]
\t},
\t"note": "caf\\u00e9"
}
"""


def entry(word, mark=MARK):
    return {"hooks": [{"command": f"python3 {mark} {word}"}]}


def hooks(mark=MARK, **words):
    return {"hooks": {event: [entry(word, mark)] for event, word in words.items()}}


@pytest.fixture
def ask(draft, monkeypatch):
    """Sets the outputs that the registry is taken to ask for."""
    outputs = []
    monkeypatch.setattr("contractc.targets.render_all", lambda build: list(outputs))

    def set_outputs(value=None, mark=MARK):
        is_entries = isinstance(value, dict)
        outputs[:] = [Entries(SETTINGS, value, mark, AT)] if is_entries else [value] * bool(value)
        return draft.write("registry.yaml", draft.read("registry.yaml") + "# Edited.\n")

    return set_outputs


def test_a_missing_file_is_made_and_goes_with_the_target(ask, states):
    project = ask(hooks(Stop="a"))
    assert states()[SETTINGS] == "missing"
    assert project.generate().read(SETTINGS) == pretty(hooks(Stop="a"))
    ask()
    assert states()[SETTINGS] == "leftover"
    assert not (project.generate() / "host").exists()


def test_entries_are_added_updated_in_place_and_removed(ask, states):
    project = ask(hooks(Stop="a", Start="b")).write(SETTINGS, THEIRS.encode()).generate()
    assert '1.50},\n\t\t\t{\n\t\t\t\t"hooks": [\n\t\t\t\t\t{\n' in project.read(SETTINGS)
    settings = json.loads(project.read(SETTINGS))
    settings["hooks"]["Stop"].append({"command": "added later"})
    project.write(SETTINGS, json.dumps(settings, sort_keys=True))
    assert states() == {}

    ask(hooks("moved.py", Stop="c"), "moved.py")
    assert states()[SETTINGS] == "stale"
    stop = [{"command": "make lint", "timeout": 1.5}, entry("c", "moved.py"), {"command": "added later"}]
    assert json.loads(project.generate().read(SETTINGS)) == {**json.loads(THEIRS), "hooks": {"Stop": stop}}


def test_an_edit_to_our_entry_needs_force_and_a_deleted_entry_comes_back(ask, states, refusal):
    project = ask(hooks(Stop="a")).write(SETTINGS, THEIRS.encode()).generate()
    generated = project.read(SETTINGS)
    project.edit(SETTINGS, "enforce.py a", "enforce.py b")
    assert states() == {SETTINGS: "edited"}
    assert f"{SETTINGS}:7:4" in refusal()
    project.run("generate", "--force")
    assert project.read(SETTINGS) == generated
    project.write(SETTINGS, THEIRS.encode())
    assert states() == {SETTINGS: "stale"}
    assert project.generate().read(SETTINGS) == generated


@pytest.mark.parametrize("own", [{}, {"model": "opus"}])
def test_a_file_that_was_generated_whole_settles_without_force(ask, own):
    project = ask(File(SETTINGS, pretty(hooks(Stop="a", Start="b")), AT)).generate()
    project.write(SETTINGS, {**hooks(Stop="a", Start="b"), **own})
    assert json.loads(ask(hooks(Stop="c")).generate().read(SETTINGS)) == {**hooks(Stop="c"), **own}


@pytest.mark.parametrize(
    "text, words",
    [
        ('{\n  "a": yes\n}', ":2:8: error: this is not valid JSON"),
        (
            '{\n  "a": 1,\n  // why\n}',
            ":3:3: error: this is not valid JSON, so contractc cannot keep its entries here: "
            "take the comment out",
        ),
        (
            '{\n<<<<<<< a\n"a": 1\n=======\n"a": 2\n>>>>>>> b\n}',
            ":2:1: error: this JSON has a merge conflict",
        ),
        (f'{{"hooks": {{"Old": [1], "Old": [{{"run": "{MARK}"}}]}}}}', ": error: this JSON repeats a key"),
        ("[]", ":1:1: error: this JSON must be an object"),
        ('{"hooks": []}', ":1:11: error: `hooks` must be an object"),
        ('{"hooks": {"Stop": null}}', ":1:20: error: `Stop` must be a list"),
    ],
)
def test_a_file_that_cannot_hold_entries_is_left_as_it_is(ask, refusal, text, words):
    ask(hooks(Stop="a")).write(SETTINGS, text)
    assert SETTINGS + words in refusal("--force")


def test_a_link_is_followed(ask):
    project = ask(hooks(Stop="a")).write("shared.json", "")
    (project / "host").mkdir()
    (project / SETTINGS).symlink_to("../shared.json")
    assert json.loads(project.generate().read("shared.json")) == hooks(Stop="a")
    assert ask().generate().read(SETTINGS) == "{}\n"


def random_value(rng, depth=0):
    if depth > 2 or rng.random() < 0.4:
        return rng.choice([None, True, -1.5e30, 0, "", '}],"\\', "é\u2028", MARK[:-1]])
    items = [random_value(rng, depth + 1) for _ in range(rng.randrange(3))]
    return (
        items
        if rng.random() < 0.5
        else dict(zip(rng.sample(["hooks", "]", "", "é"], 3), items, strict=False))
    )


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(25))
def test_the_users_values_stay_and_their_bytes_come_back(ask, seed):
    rng = random.Random(seed)
    events = {name: [random_value(rng)] for name in rng.sample(["Stop", "Start", "Other"], rng.randrange(3))}
    members = [("own", random_value(rng)), ("more", random_value(rng)), *[("hooks", events)] * bool(events)]
    theirs = dict(rng.sample(members, len(members)))
    text = json.dumps(
        theirs,
        indent=rng.choice([None, 0, 2, 4, "\t"]),
        separators=rng.choice([None, (",", ":"), (" , ", " : ")]),
        ensure_ascii=rng.random() < 0.5,
    )
    text = rng.choice(["", "\ufeff", "\n"]) + text + rng.choice(["", "\n"])
    content = text.replace("\n", rng.choice(["\n", "\r\n"])).encode()
    ask().write(SETTINGS, content)
    for words in ({"Stop": "a"}, {"Start": "b", "Stop": "c"}, {"End": "d"}):
        wanted = {name: [*events.get(name, []), entry(word)] for name, word in words.items()}
        written = (ask(hooks(**words)).generate() / SETTINGS).read_bytes()
        assert json.loads(written) == {**theirs, "hooks": events | wanted}
        assert b"\r" not in content or written.count(b"\r\n") == written.count(b"\n")
    assert (ask().generate() / SETTINGS).read_bytes() == content

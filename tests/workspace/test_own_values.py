"""A hand-written TOML or YAML file says the same of its author's keys after `generate`, or is refused."""

import json
import random
import tomllib

import pytest
import yaml

from contractc.workspace import frontmatter

QUIET = {"python": False, "js": False, "schemas": False}
KEYS = ["a", "b", "c", "d"]
SCALARS = [1, True, "text", "# no comment", "[no table]", [], ["x", "y"]]


def random_table(rng, depth=0):
    keys = rng.sample(KEYS, rng.randint(1, 3))
    return {
        key: random_table(rng, depth + 1) if depth < 2 and rng.random() < 0.5 else rng.choice(SCALARS)
        for key in keys
    }


def changed(rng, table):
    kept = {key: value for key, value in table.items() if rng.random() < 0.8}
    inner = {key: changed(rng, value) for key, value in kept.items() if isinstance(value, dict)}
    return {**random_table(rng, 1), **kept, **inner}


def inline(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {inline(inner)}" for key, inner in value.items()) + "}"
    return json.dumps(value)


def toml_lines(rng, table, route=()):
    """Gives a table as people write one: with dotted keys, inline tables and headers, in any order."""

    def dotted(key, value):
        if isinstance(value, dict) and rng.random() < 0.7:
            return [line for inner in value for line in dotted(f"{key}.{inner}", value[inner])]
        return [f"{key} = {inline(value)}" + rng.choice(["", "  # remark"])]

    headed = [key for key, value in table.items() if isinstance(value, dict) and rng.random() < 0.4]
    lines = [line for key, value in table.items() if key not in headed for line in dotted(key, value)]
    rng.shuffle(lines)
    for key in headed:
        lines += [f"[{'.'.join((*route, key))}]", *toml_lines(rng, table[key], (*route, key))]
    return lines


def attempt(project, path):
    """Generates, and gives the file's new text, or None if that was refused and the file is as it was."""
    before = project.read(path)
    result = project.run("generate", "--no-cache")
    if result.exit_code == 0:
        return project.read(path)
    assert (result.exit_code, project.read(path)) == (2, before)
    assert f"{path}:" in result.stderr
    return None


def with_agent(project, file, host, settings):
    agent = {"description": "Helps.", "host": host, "file": file, "frontmatter": settings}
    return project.write(
        "registry.yaml", {"version": 1, "name": "n", "targets": QUIET, "agents": {"a": agent}}
    )


@pytest.mark.slow
def test_a_codex_agent_keeps_its_instructions_and_gets_just_the_registrys_settings(project):
    written = 0
    for seed in range(60):
        rng = random.Random(seed)
        own = {"name": "a", "description": "Helps.", "developer_instructions": "Do it."}
        settings = random_table(rng)
        project.write("a.toml", "\n".join(toml_lines(rng, own | settings)) + "\n")
        for _ in range(2):
            if text := attempt(with_agent(project, "a.toml", "codex", settings), "a.toml"):
                assert tomllib.loads(text) == own | settings, seed
                written += 1
            settings = changed(rng, settings)
    assert written > 110


def test_a_new_table_does_not_take_in_the_keys_below_a_dotted_one(project):
    lines = 'name = "a"\ndescription = "Helps."\nservers.docs.url = "u"\ndeveloper_instructions = "Do it."\n'
    servers = {"docs": {"url": "u"}, "db": {"command": "x"}}
    with_agent(
        project.write("a.toml", lines), "a.toml", "codex", {"servers": {"docs": servers["docs"]}}
    ).generate()
    with_agent(project, "a.toml", "codex", {"servers": servers}).generate()
    assert tomllib.loads(project.read("a.toml")) == tomllib.loads(lines) | {"servers": servers}


@pytest.mark.slow
def test_frontmatter_in_any_style_gets_just_the_registrys_settings(project):
    for seed in range(30):
        rng = random.Random(seed)
        own, settings = {"name": "a", "description": "Helps."}, random_table(rng)
        style = {"default_flow_style": rng.choice([None, False, True]), "indent": rng.choice([2, 4])}
        project.write("a.md", f"---\n{yaml.safe_dump(own | settings, **style)}---\nMy words.\n")
        for _ in range(2):
            header, body = frontmatter.split(
                with_agent(project, "a.md", "claude", settings).generate().read("a.md")
            )
            assert (next(yaml.safe_load_all(header)), body) == (own | settings, "My words.\n"), seed
            settings = changed(rng, settings)


def with_region(project, path, lines, place, text):
    markers = ["# contractc:begin made", "# contractc:end made"]
    project.write(path, "\n".join([*lines[:place], *markers, *lines[place:], ""]).encode())
    entry = {"template": "t.jinja", "path": path, "region": "made"}
    project.write("t.jinja", text.encode())
    return project.write(
        "registry.yaml", {"version": 1, "name": "n", "targets": QUIET | {"templates": [entry]}}
    )


def holds(whole, part):
    if isinstance(part, dict):
        return isinstance(whole, dict) and all(key in whole and holds(whole[key], part[key]) for key in part)
    if isinstance(part, list):
        return isinstance(whole, list) and all(item in whole for item in part)
    return whole == part


@pytest.mark.slow
@pytest.mark.parametrize(
    "path, load, dump",
    [
        ("own.toml", tomllib.loads, toml_lines),
        (
            "own.yaml",
            yaml.safe_load,
            lambda _, table: yaml.safe_dump(json.loads(json.dumps(table))).splitlines(),
        ),
    ],
)
def test_a_region_anywhere_leaves_the_authors_values_or_is_refused(project, path, load, dump):
    outcomes = set()
    for seed in range(60):
        rng = random.Random(seed)
        own = random_table(rng)
        made = {rng.choice(["made", "new", "a"]): rng.choice([random_table(rng, 1), 2])}
        lines = dump(rng, own)
        with_region(project, path, lines, rng.randint(0, len(lines)), "\n".join(dump(rng, made)))
        text = attempt(project, path)
        assert text is None or holds(load(text), own), seed
        outcomes.add(text is None)
    assert outcomes == {True, False}


@pytest.mark.parametrize(
    "path, lines, text, words",
    [
        ("own.toml", ["a = 1", "b = 2"], "[made]", "own.toml:2:1: error: the generated text would change"),
        ("own.toml", ["a = 1"], "a = 2", "would no longer parse"),
        ("own.yaml", ["a: !Ref x"], "a: 2", "what this file says for `a`"),
    ],
)
def test_a_refusal_names_the_region_and_force_does_not_overrule_it(
    project, refusal, path, lines, text, words
):
    with_region(project, path, lines, 1, text)
    assert words in refusal("--force")


@pytest.mark.parametrize(
    "lines, text",
    [
        (["names:", "after: 1"], "  - x"),
        (["script: |", "  echo"], ""),
        (["{{ if .Values.on }}", "a: 1"], "b: ["),  # it is no YAML until another tool has run
    ],
)
def test_a_region_may_fill_a_key_of_the_authors(project, lines, text):
    assert f"made\n{text}" in with_region(project, "own.yaml", lines, 1, text).generate().read("own.yaml")

"""What the log holds, and what `contractc stats` makes of it."""

import json
import subprocess
import sys

import pytest

from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime import log
from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge

TEXT = {"type": "string", "required": True}
TYPES = {
    "Pet": {
        "discriminator": "kind",
        "fields": {"kind": TEXT, "name": TEXT},
        "variants": {"dog": {"fields": {"tricks": {"type": "integer"}}}, "cat": {}},
    },
    "Reply": {
        "fields": {
            "pets": {"type": ["Pet"]},
            "homes": {"type": {"map": {"any_of": ["Pet", None]}}},
            "extra": {"type": "any"},
        }
    },
}
VALID, NAMELESS = "{}", '{"pets": [{"kind": "cat"}, {"kind": "cat"}]}'


@pytest.fixture
def folder(project, monkeypatch):
    monkeypatch.delenv("CONTRACTC_LOG", raising=False)
    return project / ".contractc_log"


@pytest.fixture
def run(registry_of, folder):
    """Logs one run of the agent, whose replies are given in order. It has one retry."""
    contract = Contract(registry_tables(registry_of(TYPES)), "helper")

    def log_run(*replies, prompt="Be brief.", **options):
        for number, reply in enumerate(replies, 1):
            faults = judge(contract, reply).errors
            attempt = log.Attempt("claude", "helper", prompt, number, number == 2, contract, faults, reply)
            log.log_attempt(folder, attempt, **options)

    return log_run


def lines_in(folder):
    return [
        json.loads(line) for path in sorted(folder.glob("*.jsonl")) for line in path.read_text().splitlines()
    ]


def stats(project, *arguments):
    return json.loads(project.run("stats", *arguments, "--format", "json").stdout)


@pytest.mark.parametrize(
    ("reply", "path", "code"),
    [
        (NAMELESS, "/pets/*/name", "missing"),
        ('{"secret": "secret"}', "/*", "undeclared"),
        ('{"pets": [{"kind": "dog", "name": "secret", "tricks": "secret"}]}', "/pets/*/tricks", "type"),
        ('{"homes": {"secret": {"kind": "cat"}}}', "/homes/*/name", "missing"),
        ('{"homes": {"name": 1}}', "/homes/*", "type"),
        ('{"extra": {"secret": {"pets": 1, "pets": 2}}}', "/extra/*/*", "duplicate_key"),
        ("secret", "", "no_json"),
    ],
)
def test_a_line_holds_only_declared_names(run, folder, reply, path, code):
    run(reply)
    (line,) = lines_in(folder)
    assert line["faults"] == [{"path": path, "code": code}] and "secret" not in json.dumps(line)
    assert sorted(path.name for path in folder.iterdir()) == [".gitignore", "attempts.jsonl"]


def test_a_kept_reply_is_ready_for_validate(run, folder, project):
    run(NAMELESS, keep_reply=True)
    result = project.run("validate", "helper", str(folder / lines_in(folder)[0]["reply"]))
    assert result.exit_code == 1 and "name" in result.output


def test_a_folder_of_the_users_keeps_its_files_and_stays_in_git(run, folder, monkeypatch):
    monkeypatch.setattr(log, "_LOG_FILE_BYTES", 1)
    monkeypatch.setattr(log, "_MOST_LOG_BYTES", 0)
    folder.mkdir()
    (folder / "attempts-mine.jsonl").touch()
    run(VALID)
    assert [path.name for path in folder.iterdir()] == ["attempts-mine.jsonl"]


def test_the_oldest_lines_and_replies_make_room(run, folder, monkeypatch):
    monkeypatch.setattr(log, "_LOG_FILE_BYTES", 1)
    monkeypatch.setattr(log, "_MOST_LOG_BYTES", 3 * log._LEAST_FILE_BYTES)
    for number in range(9):
        run(f'{{"extra": {number}}}', keep_reply=True)
    kept = [json.loads((folder / line["reply"]).read_text())["extra"] for line in lines_in(folder)]
    assert kept == [6, 7, 8] and len(list((folder / "replies").iterdir())) == 3


def test_a_log_that_cannot_be_written_raises_nothing(run, folder):
    folder.write_text("in the way")
    run(VALID, keep_reply=True)
    assert folder.read_text() == "in the way"


WRITER = """
import sys
from pathlib import Path
from contractc.runtime import log

log._LOG_FILE_BYTES, log._LEAST_FILE_BYTES = 5_000, 0
sys.stdin.read()
for number in range(300):
    log.log_attempt(Path(sys.argv[1]), log.Attempt("claude", sys.argv[2], "", number, False, None, [], ""))
"""


@pytest.mark.slow
def test_writers_at_once_lose_no_line_while_files_are_set_aside(folder):
    commands = ([sys.executable, "-c", WRITER, folder, name] for name in "abcd")
    writers = [subprocess.Popen(command, stdin=subprocess.PIPE) for command in commands]
    for writer in writers:
        writer.stdin.close()
    assert [writer.wait() for writer in writers] == [0] * 4
    logged = sorted((line["agent"], line["attempt"]) for line in lines_in(folder))
    assert logged == [(name, number) for name in "abcd" for number in range(300)]


def test_stats_counts_each_run_once_and_each_prompt_apart(run, project):
    for replies in ([VALID], [VALID], [NAMELESS, VALID], [NAMELESS, "no"], [NAMELESS]):
        run(*replies)
    run(VALID, prompt="Be very brief.")
    old, new = stats(project)["agents"]
    assert old.pop("prompt") != new["prompt"] and (new["runs"], new["first_try"]) == (1, 1)
    assert old == {
        "agent": "helper",
        "hosts": ["claude"],
        "runs": 5,
        "first_try": 2,
        "mended": 1,
        "unverified": 2,
        "faults": [
            {"path": "/pets/*/name", "code": "missing", "count": 3},
            {"path": "", "code": "no_json", "count": 1},
        ],
    }
    text = project.run("stats").stdout
    assert "████████▒▒▒▒········  40%\n  3 × missing at /pets/*/name\n  1 × no_json\n" in text


def test_since_keeps_a_run_whose_start_it_leaves_out(run, project, folder):
    run(NAMELESS, VALID)
    times = ["2030-01-30T23:59:59Z", "2030-01-31T00:00:00Z"]
    lines = (json.dumps(line | {"time": time}) for line, time in zip(lines_in(folder), times, strict=True))
    (folder / "attempts.jsonl").write_text("\ufeff" + "\r\n".join(lines), encoding="utf-8")
    (row,) = stats(project, "--since", "2030-01-31")["agents"]
    assert (row["runs"], row["mended"], row["unverified"], row["faults"]) == (1, 1, 0, [])
    assert stats(project, ".", ".contractc_log")["agents"][0]["faults"][0]["count"] == 1


def test_stats_passes_over_what_is_torn_or_foreign_and_escapes_the_rest(run, project, folder):
    run(NAMELESS)
    (line,) = lines_in(folder)
    changes = [{"agent": 1}, {"faults": [1]}, {"faults": [{"path": [], "code": ""}]}, {"outcome": {}}]
    foreign = [*(json.dumps(line | change) for change in changes), json.dumps(line)[:40], "[]", "null"]
    foreign += ["[" * 100_000, "x" * 3_000_000]
    loud = line | {"agent": "\x1b[2J", "faults": [{"path": "/\x9b\ud800", "code": "\x07"}]}
    with (folder / "attempts.jsonl").open("ab") as file:
        file.write("\n".join([*foreign, "", json.dumps(loud), ""]).encode() + b"\xff\xfe")
    report, text = stats(project), project.run("stats").stdout
    assert report["skipped"] == 10 and len(report["agents"]) == 2
    assert "10 lines" in text and text.replace("\n", "").isprintable() and "\\u001b[2J" in text


def test_the_variable_names_the_folder_and_a_missing_log_says_how_to_start_one(project, folder, monkeypatch):
    result = project.run("stats")
    assert result.exit_code == 2 and "`log: {}`" in result.output
    assert project.run("stats", "nowhere").exit_code == 2
    monkeypatch.setenv("CONTRACTC_LOG", str(project.folder))
    assert log.log_folder() == log.log_folder(folder) == project.folder
    assert project.run("stats").stdout == "No reply was logged.\n"

import json
import os

import pytest

from support.pages import snippets
from support.project import PYTHON_BIN
from support.reviews import REGISTRY, finding, places, review

GOOD = review(finding())
BAD = review(finding(line_end=None))
DOUBTFUL = review(finding(line_start=5, line_end=2))


@pytest.fixture
def project(project):
    project.write("registry.yaml", REGISTRY)
    return project.write("good.json", GOOD).write("bad.json", BAD).write("doubtful.json", DOUBTFUL)


def reports(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_text_names_file_line_and_fix(project):
    result = project.run("validate", "finder", "good.json", "bad.json")
    assert result.exit_code == 1
    assert result.stdout == (
        "good.json: ok\nbad.json:7: error: findings[0]: leave line_end out instead of sending null [null]\n"
    )


def test_json_is_one_line_per_reply(project):
    good, bad = reports(project.run("validate", "finder", "good.json", "bad.json", "--format", "json"))
    assert good == {
        "file": "good.json",
        "ok": True,
        "value": GOOD,
        "errors": [],
        "warnings": [],
        "repairs": [],
    }
    message = "findings[0]: leave line_end out instead of sending null"
    error = {"path": "/findings/0/line_end", "code": "null", "message": message, "line": 7}
    assert bad == {"file": "bad.json", "ok": False, "errors": [error], "warnings": [], "repairs": []}


def test_github_annotates_the_line(project, monkeypatch):
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    result = project.run("validate", "finder", "bad.json", "doubtful.json", "--format", "github")
    assert [line.split("::")[1] for line in result.stdout.splitlines()] == [
        "error file=bad.json,line=7,col=1",
        "warning file=doubtful.json,line=8,col=1",
    ]


@pytest.mark.parametrize("files", [[], ["-"], ["good.json", "-"]])
@pytest.mark.slow
def test_standard_input(project, files):
    result = project.run("validate", "finder", *files, stdin=f"Here:\n{json.dumps(GOOD)}")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "<stdin>: ok")


@pytest.mark.parametrize("arguments", [["validate"], ["validate", "--since=HEAD"], ["render"]])
@pytest.mark.slow
def test_closed_standard_input_is_exit_2(project, arguments):
    command = [PYTHON_BIN / "contractc", *arguments, "builder"]
    done = project.commit().spawn(*command, check=False, preexec_fn=lambda: os.close(0))
    assert done.returncode == 2
    assert "standard input is closed" in done.stdout + done.stderr


@pytest.mark.slow
def test_the_page_shows_a_reply_that_passes(shipped):
    [reply] = snippets("docs/reference/replies.md", "text")
    [report] = reports(shipped.run("validate", "challenger", "--strict", "--format=json", stdin=reply))
    assert report["value"] == json.loads(reply.splitlines()[-2])


def test_warnings_fail_only_under_strict(project):
    assert project.run("validate", "finder", "doubtful.json").exit_code == 0
    result = project.run("validate", "finder", "doubtful.json", "--strict", "--format", "json")
    [report] = reports(result)
    assert (result.exit_code, report["ok"], "value" in report) == (1, False, False)
    assert [warning["path"] for warning in report["warnings"]] == ["/findings/0/line_end"]


def test_repair_and_profile(project):
    repaired = project.run("validate", "finder", "bad.json", "--repair", "--strict")
    assert repaired.exit_code == 0
    assert "bad.json:7: repaired: findings[0].line_end: dropped the null" in repaired.stdout
    assert (
        project.run("validate", "finder", "bad.json", "--profile", "openai-strict").output == "bad.json: ok\n"
    )


def test_an_unreadable_file_is_exit_2_and_the_others_are_still_judged(project):
    project.write("wide.json", json.dumps(GOOD).encode("utf-16"))
    result = project.run(
        "validate", "finder", "absent", ".", "wide.json", "bad.json", "good.json", "--format=json"
    )
    *unreadable, bad, good = reports(result)
    assert (result.exit_code, bad["ok"], good["ok"]) == (2, False, True)
    assert [places(report["errors"]) for report in unreadable] == [[("", "unreadable")]] * 3
    assert "save it as UTF-8" in unreadable[2]["errors"][0]["message"]


def test_a_reply_as_windows_saves_it(project):
    project.write("saved.json", project.read("good.json").replace("\n", " \r\n").encode("utf-8-sig"))
    assert reports(project.run("validate", "finder", "saved.json", "--format=json"))[0]["value"] == GOOD


@pytest.mark.parametrize("form", ["text", "json", "github"])
def test_a_hostile_key_stays_on_one_printable_line(project, form):
    reply = json.dumps(review(**{"\ud800\n::error::\x1b[2J\u2028": 1}))
    result = project.run("validate", "finder", "--format", form, stdin=reply)
    assert result.exit_code == 1
    assert result.stdout.removesuffix("\n").isprintable()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["findr"], 'did you mean "finder"?'),
        (["idler"], "has no contract"),
        (["finder", "--profile", "openai"], "openai-strict"),
        (["finder", "--root", "nowhere"], "nowhere"),
        (["finder", "--since", "HEAD"], "`changed_files: true`"),
    ],
)
def test_a_usage_mistake_is_exit_2(project, arguments, says):
    result = project.run("validate", *arguments, "good.json")
    assert result.exit_code == 2
    assert says in result.stderr

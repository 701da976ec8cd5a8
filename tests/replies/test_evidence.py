"""`validate --root` and `--since`, against real files and a real repository."""

import json

import pytest

from support.project import PYTHON_BIN
from support.reviews import REGISTRY, places


@pytest.fixture
def repo(project):
    project.write("registry.yaml", REGISTRY).write(".gitignore", "*.log\n")
    for name in ("src/a.py", "src/b.py", "docs/c.md"):
        project.write(name, f"the text of {name}\n")
    return project.commit()


def report(*files, **more):
    return {"summary": "Done.", "changes": [{"file": file} for file in files], **more}


def judged(repo, reply, *options):
    result = repo.run("validate", "builder", "--format=json", *options, stdin=json.dumps(reply))
    verdict = json.loads(result.stdout)
    assert result.exit_code == (1 if verdict["errors"] else 0)
    return verdict


def since_head(repo, reply, *options):
    verdict = judged(repo, reply, "--since", "HEAD", *options)
    return places(verdict["errors"]), places(verdict["warnings"])


def test_root_warns_of_paths_that_are_missing_or_leave_the_tree(repo):
    (repo / "out").symlink_to(repo.folder.parent)
    (repo / "loop").symlink_to("loop")
    fine = ["src/a.py", "./src/../docs/c.md", "src", str(repo / "src/a.py")]
    missing = ["a.py", "", "a\0b", "x" * 5000, "src/a.py/b", "loop/a"]
    outside = ["../project.txt", str(repo.folder.parent), "out", "out/anything"]
    verdict = judged(repo, report(read=[*fine, *missing, *outside]), "--root", ".")
    codes = [None] * len(fine) + ["path_missing"] * len(missing) + ["path_outside"] * len(outside)
    assert places(verdict["warnings"]) == [
        (f"/read/{index}", code) for index, code in enumerate(codes) if code
    ]
    assert verdict["ok"]


@pytest.mark.slow
def test_a_true_report_passes(repo):
    repo.write("committed.py", "x").commit().write("staged.py", "y").git("add", "staged.py")
    repo.write("src/a.py", "changed").write("new/né e\u0301 文.py", "z").write("a → b", "").write(
        "run.log", ""
    )
    (repo / "src/b.py").unlink()
    claimed = ["committed.py", "./staged.py", str(repo / "src/a.py"), "new/né é 文.py", "a → b", "src/b.py"]
    verdict = judged(repo, report(*claimed, read=["docs/c.md"]), "--since", "HEAD~")
    assert (verdict["errors"], verdict["warnings"]) == ([], [])


def test_a_false_claim_and_an_unreported_change_are_errors(repo):
    repo.write("src/a.py", "changed").write("new.py", "")
    repo.write("src/b.py", repo.read("src/b.py"))
    verdict = judged(repo, report("src/b.py", read=["new.py"]), "--since", "HEAD")
    assert "value" not in verdict
    assert [
        (error["path"], error["code"], error["message"].split('"')[1]) for error in verdict["errors"]
    ] == [
        ("/changes/0/file", "untouched_file", "src/b.py"),
        ("/changes", "unreported_change", "new.py"),
        ("/changes", "unreported_change", "src/a.py"),
    ]


def test_a_folder_does_not_stand_for_the_new_files_in_it(repo):
    verdict = judged(repo.write("new/a.py", ""), report("new/"), "--since", "HEAD")
    assert [error["message"] for error in verdict["errors"]] == [
        'changes[0].file: "new/" is a folder; list each changed file in it',
        'changes: "new/a.py" has changed since HEAD; list it',
    ]


def test_an_unreported_deletion_warns(repo):
    (repo / "src/b.py").unlink()
    assert since_head(repo, report()) == ([], [("/changes", "unreported_deletion")])


@pytest.mark.parametrize(
    "claimed", [["src/z.py"], ["src/a.py", "src/z.py"], ["src/a.py → src/z.py"], ["`src/a.py` -> `src/z.py`"]]
)
def test_a_rename_is_reported_by_its_new_name_or_both(repo, claimed):
    repo.git("mv", "src/a.py", "src/z.py")
    assert since_head(repo, report(*claimed)) == ([], [])
    assert since_head(repo, report("src/a.py")) == ([("/changes", "unreported_change")], [])


def test_a_root_in_a_subfolder_sees_only_that_folder(repo):
    for name in ("src/a.py", "src/new.py", "docs/c.md", "docs/new.md"):
        repo.write(name, "changed")
    assert since_head(repo, report("a.py", "new.py"), "--root", "src") == ([], [])


@pytest.mark.slow
def test_a_reply_saved_in_the_tree_need_not_report_itself(repo):
    repo.write("reply.json", report())
    assert repo.run("validate", "builder", "reply.json", "--since", "HEAD").output == "reply.json: ok\n"
    redirected = '"$0" validate builder --since HEAD < reply.json'
    assert repo.spawn("sh", "-c", redirected, PYTHON_BIN / "contractc").stdout == "<stdin>: ok\n"


def test_a_false_claim_in_markdown_has_its_line(repo):
    text = "## Report\n### Summary\nDone.\n### Changes\n| File | Why |\n|---|---|\n| `src/a.py` | x |\n"
    result = repo.run("validate", "builder", "--since", "HEAD", stdin=text)
    assert result.stdout.startswith('<stdin>:7: error: changes[0].file: git shows no change to "src/a.py"')


@pytest.mark.parametrize("ref", ["nowhere", "--output=x", ""])
def test_an_unknown_ref_is_exit_2(repo, ref):
    result = repo.run("validate", "builder", f"--since={ref}", stdin=json.dumps(report()))
    assert result.exit_code == 2
    assert "git knows no commit" in result.stderr

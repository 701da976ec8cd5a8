import shlex

from support.pages import read_page, snippets

PAGE = "docs/guides/changing-a-contract.md"
QUEUE = "      queue: {type: Queue, required: true}\n"
URGENT = "urgent: {type: boolean, required: true}"
SUMMARY = "summary: {type: string, required: true, was: [text]}"


def test_each_step_prints_what_the_guide_shows(project):
    def diff_after(old, new):
        project.edit("registry.yaml", old, new)
        result = project.run("diff")
        assert result.exit_code == result.stdout.startswith("breaking")
        return result.stdout

    project.write("registry.yaml", snippets(PAGE, "yaml")[0]).commit()
    printed = [diff_after(QUEUE, f"{QUEUE}      {URGENT}\n")]
    printed.append(diff_after("boolean, required: true", "boolean, default: false"))
    for edit in (("bugs]", "bugs, sales]"), ("text: {type: string, required: true}", SUMMARY)):
        project.commit()
        printed.append(diff_after(*edit))

    assert printed == snippets(PAGE, "text")
    assert all(f"`{line}`" in read_page(PAGE) for line in (URGENT, SUMMARY))

    _, ticket, _, _, *arguments = shlex.split(snippets(PAGE, "sh")[0])
    assert project.run(*arguments, stdin=ticket).exit_code == 0
    assert project.run(*arguments[:-1], stdin=ticket).exit_code == 1

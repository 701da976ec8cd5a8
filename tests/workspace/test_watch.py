"""`generate --watch`, as a process beside an editor."""

import queue
import signal
import subprocess
import sys
import threading

import pytest

from contractc.workspace.inputs import Inputs
from contractc.workspace.watching import wait_for_change

pytestmark = pytest.mark.slow

WHOLE = "generated/agents/whole.md"
PATIENCE = 60  # seconds, which only a failing test waits out


@pytest.fixture
def watch(draft):
    """Starts the watch, and gives a function that returns what the next run prints."""
    processes = []

    def start(*options):
        command = [sys.executable, "-m", "contractc", "generate", "--watch", *options]
        process = subprocess.Popen(
            command,
            cwd=draft.folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
        )
        processes.append(process)
        lines = queue.Queue()
        threading.Thread(target=lambda: list(map(lines.put, process.stdout)), daemon=True).start()
        end = "Watching for changes. Press Ctrl-C to stop.\n"
        return lambda: "".join(iter(lambda: lines.get(timeout=PATIENCE), end))

    yield start
    for process in processes:
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(PATIENCE) == 0
        finally:
            process.kill()


def save(project, path, old, new):
    """In one step, as editors do, so that the watch never sees half a file."""
    project.write("../saved", project.read(path).replace(old, new).encode())
    (project / "../saved").replace(project / path)


def test_each_save_makes_one_run_and_an_error_does_not_end_the_watch(draft, watch):
    next_run = watch()
    assert "created" in next_run()
    save(draft, "prompt.md", "Answer", "Consider")
    assert f"updated  {WHOLE}" in next_run()
    save(draft, "registry.yaml", "type: string", "type: strng")
    assert 'unknown type "strng"' in next_run()
    save(draft, "registry.yaml", "type: strng", "type: integer")
    assert "updated  mine.md" in next_run()
    (draft / WHOLE).unlink()
    assert f"created  {WHOLE}" in next_run()
    assert draft.run("check", "--no-cache").exit_code == 0


def test_a_prompt_is_followed_before_it_exists(draft, watch):
    draft.edit("registry.yaml", "prompt: prompt.md", "prompt: new/deep/prompt.md")
    next_run = watch()
    assert "there is no file" in next_run()
    draft.write("new/deep/draft.md", "New words.\n")
    (draft / "new/deep/draft.md").rename(draft / "new/deep/prompt.md")
    assert "created" in next_run()
    assert "New words." in draft.read(WHOLE)


def test_included_files_and_templates_are_followed(draft, watch):
    entry = "  templates: [{template: names.jinja, path: names.txt}]\n"
    draft.edit("registry.yaml", "types:", f"{entry}include: [parts/*.yaml]\ntypes:")
    draft.write("parts/a.yaml", "types: {Apple: {enum: [a]}}").write("inner.jinja", "{{ types | join(' ') }}")
    draft.write("names.jinja", "{% include 'inner.jinja' %}")
    next_run = watch()
    assert "created" in next_run()
    save(draft, "inner.jinja", "' '", "'+'")
    assert "updated  names.txt" in next_run()
    draft.write("parts/b.new", "types: {Berry: {enum: [b]}}")
    (draft / "parts/b.new").rename(draft / "parts/b.yaml")
    next_run()
    assert "Apple+Berry" in draft.read("names.txt")


def test_force_is_only_for_the_first_run(desk, watch):
    desk.edit(WHOLE, "Answer", "Ponder")
    next_run = watch("--force")
    assert f"updated  {WHOLE}" in next_run()
    save(desk, WHOLE, "Answer", "Weigh")
    assert "edited by hand" in next_run()
    assert "Weigh" in desk.read(WHOLE)


def test_a_long_watch_does_not_keep_old_registries(draft):
    code = """
        import gc, pathlib
        from contractc import ir, pipeline
        pipeline.reconcile(pathlib.Path("registry.yaml"), "write", use_cache=False)
        gc.collect()
        print([each.name for each in gc.get_objects() if isinstance(each, ir.Record) and each.fields])
    """
    draft.edit("registry.yaml", "  python: false\n  js: false\n", "")
    assert draft.python(code) == "[]\n"


def test_only_a_new_match_of_a_glob_ends_the_wait(project):
    inputs = Inputs(project.write("registry.yaml", "").folder)
    inputs.read("registry.yaml")
    inputs.glob("parts/**/*.yaml")
    waiting = threading.Thread(target=wait_for_change, args=(inputs, inputs.texts), daemon=True)
    waiting.start()
    project.write("registry.yaml", "").write("parts/deep/notes.txt", "")
    waiting.join(0.8)
    assert waiting.is_alive()
    project.write("parts/deep/new.yaml", "")
    waiting.join(PATIENCE)
    assert not waiting.is_alive()

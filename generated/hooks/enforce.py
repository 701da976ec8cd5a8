# Generated from registry.yaml. Edit that, then run `contractc generate`.
#
# /// script
# requires-python = ">=3.11"
# dependencies = ["markdown-it-py>=4.0"]
# ///

# fmt: off
# ruff: noqa
"""Claude Code's hook for these contracts: reads an event from standard input and prints the answer.

Whatever goes wrong, it exits 0 and lets the event pass, so that no agent is trapped.
"""

import gc
import json
import sys
from pathlib import Path

OTHER_PYTHON = "set `launcher` in the registry to another Python, or to [uv, run, --script]"


def respond():
    if sys.version_info < (3, 11):
        return unchecked(f"{sys.executable} is older than Python 3.11; {OTHER_PYTHON}")
    try:
        event = dict(json.loads(sys.stdin.buffer.read()))
    except (TypeError, ValueError, RecursionError):
        return unchecked("standard input is not a hook event; run this from Claude Code, as its hooks do")
    try:
        return answer(event)
    except Exception as error:
        return unchecked(remedy(error))


def answer(event):
    script = Path(__file__).resolve()
    settings = json.loads(script.with_name("enforce.json").read_bytes())
    sys.path.insert(0, str(script.parent))
    from _runtime.hook import answer
    from _tables import TABLES

    return answer(TABLES, settings, {key: value for key, value in event.items() if value is not None})


def remedy(error):
    if isinstance(error, ImportError) and error.name == "markdown_it":
        return f"markdown-it-py is missing; run `{sys.executable} -m pip install markdown-it-py`, or {OTHER_PYTHON}"
    return f"{type(error).__name__}: {error}; run `contractc generate`, and see that the temporary folder is writable"


def unchecked(why):
    return {"systemMessage": f"Contracts are not being checked: {why}."}


if __name__ == "__main__":
    # Nearly all that a call allocates is modules, so looking for garbage while they load, or at exit, only takes time.
    gc.set_threshold(100_000)
    response = respond()
    gc.freeze()
    if response:
        print(json.dumps(response))

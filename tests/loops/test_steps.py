"""The table of steps, through the generated Python and JavaScript alike."""

import itertools
import json

import pytest

from support.javascript import paths_and_codes, run_js
from support.pages import snippets
from support.project import Project

pytestmark = pytest.mark.slow

REGISTRY = """
    version: 1
    name: desk
    targets: {agents: false, schemas: false}
    types:
      State: {enum: [DONE, STUCK]}
      Ruling: {enum: [SEND, REDO, TALK]}
      Work:
        fields:
          state: {type: State, required: true}
          blockers: {type: [string]}
          issues: {type: string}
          tips: {type: [string]}
      Review:
        fields:
          ruling: {type: Ruling, required: true}
          issues: {type: [string]}
          tips: {type: [string]}
      Audit: {from: Review, omit: [tips]}
    agents:
      writer: {description: Writes., returns: Work}
      editor: {description: Writes too., returns: Work}
      researcher: {description: Reads., returns: Work}
      reviewer: {description: Reviews., returns: Review}
      auditor: {description: Audits., returns: Audit}
    loops:
      review: &review
        work: Work.state
        done: [DONE]
        verdict: Review.ruling
        outcomes: {SEND: proceed, REDO: rework, TALK: decide}
        max_cycles: 3
        workers: [writer, editor]
        carry: [blockers, issues]
        collect: [tips]
      solo: {<<: *review, workers: [writer]}
"""

IN_PYTHON = """
    import dataclasses, json, sys
    from desk import ContractError, next_step

    def answer(loop, history):
        try:
            return dataclasses.asdict(next_step(loop, [tuple(turn) for turn in history]))
        except ContractError as error:
            return {"errors": error.errors}

    print(json.dumps([answer(*case) for case in json.load(sys.stdin)]))
"""

IN_JAVASCRIPT = """
    return given.map(([loop, history]) => {
      try {
        return nextStep(loop, history);
      } catch (error) {
        if (!(error instanceof ContractError)) throw error;
        return { errors: error.errors };
      }
    });
"""

DONE = ("writer", {"state": "DONE", "tips": ["cache it"]})
STUCK = ("writer", {"state": "STUCK", "blockers": ["no access"], "issues": "a text, not a list"})
EDITED = ("editor", {"state": "DONE"})
READ = ("researcher", {"state": "DONE", "tips": ["not for this loop"]})
SEND = ("reviewer", {"ruling": "SEND", "tips": ["name it better"]})
REDO = ("reviewer", {"ruling": "REDO", "issues": ["off by one"]})
TALK = ("reviewer", {"ruling": "TALK"})
AUDIT = ("auditor", {"ruling": "SEND"})

STEPS = [
    ([], "work", None, 0),
    ([DONE], "review", None, 0),
    ([STUCK], "decide", "writer", 0),
    ([STUCK, DONE], "review", None, 0),
    ([DONE, SEND], "proceed", None, 1),
    ([DONE, AUDIT], "proceed", None, 1),
    ([DONE, REDO], "rework", "writer", 1),
    ([DONE, TALK], "decide", "writer", 1),
    ([DONE, TALK, DONE], "review", "reviewer", 1),
    ([DONE, REDO, EDITED, REDO], "rework", "editor", 2),
    ([DONE, REDO, DONE, REDO, DONE, SEND], "proceed", None, 3),
    ([DONE, REDO, DONE, REDO, DONE, REDO], "escalate", None, 3),
    ([DONE, REDO, DONE, REDO, DONE, TALK], "escalate", None, 3),
    ([DONE, REDO, DONE, REDO, DONE, REDO, DONE], "escalate", None, 3),
    ([DONE, SEND, DONE], "review", "reviewer", 1),
    ([READ], "work", None, 0),
    ([READ, DONE, READ, REDO, READ], "rework", "writer", 1),
]

IMPOSSIBLE = [
    ([SEND], "/0", "verdict_without_work"),
    ([READ, SEND], "/1", "verdict_without_work"),
    ([STUCK, SEND], "/1", "verdict_without_work"),
    ([DONE, REDO, SEND], "/2", "verdict_without_work"),
    ([DONE, REDO, DONE, AUDIT], "/3", "reviewer_changed"),
    ([DONE, REDO] * 3 + [DONE, SEND], "/7", "too_many_cycles"),
    ([DONE, ("reviewer", {"ruling": "FINE"})], "/1/ruling", "enum"),
]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("desk")).write("registry.yaml", REGISTRY).generate()


@pytest.fixture(scope="module")
def steps(desk):
    """Gives the step after each history, on which both languages have to agree."""

    def after(*histories, loop="review"):
        cases = [(loop, history) for history in histories]
        in_python = json.loads(desk.python(IN_PYTHON, stdin=json.dumps(cases)))
        assert run_js(desk, IN_JAVASCRIPT, cases) == in_python
        return in_python

    return after


def test_the_latest_reply_decides(steps):
    found = steps(*(history for history, *_ in STEPS))
    assert [(step["action"], step["agent"], step["cycle"]) for step in found] == [row[1:] for row in STEPS]


def test_an_impossible_history_is_an_error_at_its_entry(steps):
    found = steps(*(history for history, *_ in IMPOSSIBLE))
    assert [paths_and_codes(step["errors"]) for step in found] == [[row[1:]] for row in IMPOSSIBLE]


def test_an_only_worker_is_named_from_the_start(steps):
    assert steps([], loop="solo")[0]["agent"] == "writer"


def test_the_latest_lists_are_carried_and_all_are_collected(steps):
    stuck, redo, sent = steps([STUCK], [STUCK, DONE, REDO, READ], [READ, DONE, REDO, DONE, SEND])
    assert stuck["carry"] == {"blockers": ["no access"], "issues": []}
    assert redo["carry"] == {"blockers": [], "issues": ["off by one"]}
    assert sent["collected"] == {"tips": ["cache it", "cache it", "name it better"]}


def test_no_history_proceeds_without_done_work_and_an_approval(steps):
    turns = [DONE, STUCK, SEND, REDO, AUDIT]
    histories = [history for length in range(6) for history in itertools.product(turns, repeat=length)]
    endings = [
        h[-2:]
        for h, step in zip(histories, steps(*histories), strict=True)
        if step.get("action") == "proceed"
    ]
    assert len(endings) > 20
    assert all(ending in [(DONE, SEND), (DONE, AUDIT)] for ending in endings)


@pytest.mark.parametrize(
    ("history", "name"),
    [('[["writr", {}]]', "RangeError"), ('[{ agent: "writer", reply: {} }]', "TypeError")],
)
def test_javascript_refuses_a_history_that_it_cannot_read(desk, history, name):
    assert run_js(desk, f'return thrown(() => nextStep("review", {history}))')["name"] == name


def test_the_snippet_in_the_docs_runs(shipped):
    (snippet,) = snippets("docs/reference/loops.md", "python")
    assert shipped.python(snippet + "print(step.action)") == "work\n"

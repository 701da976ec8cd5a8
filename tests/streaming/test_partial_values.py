"""What a partial value shows and what it holds back, in Python and JavaScript alike."""

import pytest

from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.core.limits import MAX_DEPTH, MAX_REPLY_BYTES
from contractc.runtime.partial.drafts import partial_value, refuse_partial
from support.javascript import run_js, type_errors
from support.pages import snippets
from support.project import Project

REGISTRY = """
    version: 1
    name: desk
    targets: {agents: false, python: false, schemas: {profiles: [openai-strict]}}
    types:
      Ticket:
        fields:
          title: {type: string, min_length: 5}
          level: {type: Level}
          count: {type: integer, default: 1}
          due: {type: string, format: date}
          labels: {type: {map: string}}
          extra: {type: any}
          sender: {type: string, injected: agent}
      Level: {enum: [low, lower, high]}
      Refund: {fields: {note: {type: string}, cents: {type: integer, required: true}}}
      Refusal: {fields: {note: {type: string}, reason: {type: string, required: true}}}
      Memo:
        document: {title: Memo}
        fields: {text: {type: string, required: true}}
    agents:
      sorter: {description: Sorts., returns: Ticket}
      lister: {description: Lists., returns: [Ticket]}
      judge: {description: Decides., returns: {any_of: [Refund, Refusal]}}
      writer: {description: Writes., returns: Memo}
"""
CASES = [
    ("sorter", "", None),
    ("sorter", "Let me see", None),
    ("sorter", '{"tit', {}),
    ("sorter", '{"title": "Hi', {"title": "Hi"}),
    ("sorter", '{"title": "a\\u00', {"title": "a"}),
    ("sorter", '{"title": "a\\ud83d', {"title": "a"}),
    ("sorter", '{"level": "low', {}),
    ("sorter", '{"level": "low"', {"level": "low"}),
    ("sorter", '{"count": 12', {}),
    ("sorter", '{"count": 12,', {"count": 12}),
    ("sorter", '{"due": "2024-02-29', {}),
    ("sorter", '{"labels": {"a": "x", "b', {"labels": {"a": "x"}}),
    ("sorter", '{"colour": 1, "sender": "me", "level": "huge", "count": "2", "title": "', {"title": ""}),
    ("sorter", '{"title": "First", "title": "Second"}', {"title": "First"}),
    ("sorter", '{"count": 1e999, "title": "Later"}', {}),
    ("sorter", '\ufeffSure: {"title": "Hi', {"title": "Hi"}),
    ("sorter", 'I will use `{"title": "..."}`.\n```json\n{"title": "Hi', {"title": "Hi"}),
    ("sorter", 'The file has {"name": {"title": "No"}}.\n{"title": "Hi', {"title": "Hi"}),
    ("sorter", '<think>\n{"title": "Draft"}', None),
    ("sorter", '[THINK]{"title": "Draft"}[/THINK]{"title": "Hi', {"title": "Hi"}),
    ("sorter", '<think><thought></thought>\n{"title": "Draft"}', None),
    ("sorter", '{"title": "Draft"}\n</think>\n{"title": "Hi', {"title": "Hi"}),
    ("sorter", '{"title": "A <think> or </think> tag', {"title": "A <think> or </think> tag"}),
    ("lister", '{"res', None),
    ("lister", '{"result": [{"count": 1}, 7, {"count": 2}', [{"count": 1}]),
    ("judge", '{"result": {"note": "Late", ', None),
    ("judge", '{"result": {"note": "Late", "reason": "To', {"note": "Late", "reason": "To"}),
    ("writer", '# Memo\n\n## Text\n\n{"text": "Quoted"}', None),
    ("writer", '{"text": "# Sent as JSON', {"text": "# Sent as JSON"}),
    ("Level", '"high"', "high"),
]
STRICT_CASES = [
    ('{"result": [{"title": null, "extra": null, "count": null}', [{}]),
    ('{"result": [{"labels": [{"key": "a", "value": "x"}, {"key": "b', [{"labels": {"a": "x"}}]),
    ('{"result": [{"extra": "{\\"a\\": [1, 2', [{"extra": {"a": [1]}}]),
]


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("desk")).write("registry.yaml", REGISTRY).generate()


def in_python(desk, cases):
    tables = registry_tables(desk.load())
    return [partial_value(Contract(tables, name), text, profile) for name, text, profile in cases]


def in_javascript(desk, cases):
    return run_js(desk, "return given.map((one) => parsePartial(...one) ?? null)", cases)


@pytest.mark.parametrize("partial_values", [in_python, in_javascript])
def test_only_what_cannot_change_is_shown(desk, partial_values):
    cases = [(name, text, "direct") for name, text, _ in CASES]
    cases += [("lister", text, "openai-strict") for text, _ in STRICT_CASES]
    shown = dict(zip(cases, partial_values(desk, cases), strict=True))
    assert shown == {case: row[-1] for case, row in zip(cases, CASES + STRICT_CASES, strict=True)}


@pytest.mark.parametrize("partial_values", [in_python, in_javascript])
@pytest.mark.slow
def test_the_limits_of_depth_and_size_hold(desk, partial_values):
    deep, large = '{"extra": ' + "[" * 100_000, '{"title": "' + "é" * (MAX_REPLY_BYTES // 2)
    nested, refused = partial_values(desk, [("sorter", text, "direct") for text in (deep, large)])
    assert str(nested).count("[") == MAX_DEPTH - 1
    assert refused is None


def test_bytes_may_stop_inside_a_character(desk):
    assert in_python(desk, [("sorter", '{"title": "Café'.encode()[:-1], "direct")]) == [{"title": "Caf"}]


@pytest.mark.slow
def test_the_last_part_of_a_frameworks_value_may_be_unfinished(desk):
    values = [
        {"count": 8},
        {"count": 8, "title": "]"},
        {"level": "low"},
        {"level": "high"},
        {"due": "2024"},
        None,
    ]
    shown = in_javascript(desk, [("sorter", value, "direct") for value in values])
    assert shown == [{}, {"count": 8, "title": "]"}, {}, {"level": "high"}, {}, None]
    assert run_js(desk, 'const own = {}; own.extra = own; return parsePartial("sorter", own) ?? null') is None


@pytest.mark.slow
def test_a_partial_value_is_never_passed_on(desk):
    for draft in in_python(desk, [("sorter", "{", "direct"), ("lister", '{"result": [', "direct")]):
        with pytest.raises(TypeError, match="partial value"):
            refuse_partial(draft)
    code = """
        const uses = [validate, parse, project, (name, draft) => merge({ [name]: draft })];
        return uses.map((use) => thrown(() => use("sorter", parsePartial("sorter", "{"))));
    """
    for error in run_js(desk, code):
        assert error["name"] == "TypeError" and "partial value" in error["message"]


@pytest.mark.slow
def test_typescript_knows_a_partial_value_from_a_reply(desk):
    program = """
        import { merge, parse, parsePartial, type contractc } from "registry";
        const [one, all] = [parsePartial("sorter", "")!, parsePartial("lister", "")!];
        const labels: { [key: string]: string } | undefined = all[0].labels;
        // @ts-expect-error
        one.count.toFixed();
        // @ts-expect-error
        merge({ sorter: one });
        // @ts-expect-error
        merge({ lister: all });
        // @ts-expect-error
        const turn: contractc.Turn = ["sorter", one];
        const state: contractc.PartialValue<"sorter"> = { extra: [{ a: null }] };

        // A reply may leave out what has a default, and what `parse` gives has it.
        const sent: contractc.Reply<"lister"> = { result: [{}] };
        merge({ sorter: {}, lister: sent });
        merge({ sorter: parse("sorter", {}), lister: parse("lister", sent) });
        parse("lister", sent)[0].count.toFixed();
    """
    assert type_errors(desk, program) == ""


@pytest.mark.slow
def test_the_guides_example_prints_what_it_shows(shipped):
    (code,) = snippets("docs/guides/streaming.md", "python")
    assert f"# {shipped.python(code)}" == code.splitlines(keepends=True)[-1]

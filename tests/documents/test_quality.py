import pytest

from contractc.runtime.check.prose import is_quantified, is_specific, sentence_counts
from contractc.runtime.check.quality import quality_warnings
from support.documents import REPORT, shipped_contract
from support.random_documents import load_document


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("", 0),
        ("No full stop", 1),
        ("Edited src/a.py and .env for Python 3.11, e.g. Dr. Lee's case vs. Kim's.", 1),
        ("Ran ruff, mypy, etc. on `a. B. c` at https://example.invalid/a.b?c=1.", 1),
        ("Edited src/a.py. tests/test_a.py passes on 3.11. Done!", 3),
        ('It said "stop." **Why?** (Nobody knows.)', 3),
        ("1. Read it\n2. Fixed it\n\nA new\nparagraph", 3),
        ("添加了一个类。测试通过！真的吗？", 3),
        ("यह पूरा हुआ। सब ठीक है।", 2),
        ("Добавлен класс. Тесты проходят.", 2),
    ],
)
def test_sentences_are_counted(text, count):
    assert sentence_counts(text) == (count, count)


@pytest.mark.parametrize("text", ["We took plan B. Tests pass.", "Wait... It works.", "เพิ่มคลาสแล้ว ทดสอบผ่าน"])
def test_a_doubtful_stop_counts_either_way(text):
    assert sentence_counts(text) == (1, 2)


@pytest.mark.parametrize(
    "text",
    [
        *("Edited src/api", "Edited app.py", "Edited .gitignore", "Edited the Makefile", "Added `limit`"),
        *("Added rate_limit", "Added RateLimiter", "Called run()", "Passed --force", 'Searched for "todo"'),
        *("Searched for 'todo'", "Cherché « limite »", "Ran 58 tests"),
        *("Ran three tests", "修改了limiter模块"),
    ],
)
def test_specific(text):
    assert is_specific(text)


@pytest.mark.parametrize(
    "text",
    [
        *("Improved the API.", "Fixed bugs and/or typos, e.g. in file(s)."),
        "It's the user's code - I fixed it",
        *("1. Made one of the changes", "Исправил ошибки.", "修改了代码。"),
    ],
)
def test_vague(text):
    assert not is_specific(text)


@pytest.mark.parametrize(
    "text", ["3 tests", "Twelve tests", "a dozen", "both pass", "添加了3个", "两个文件", "٣ ملفات"]
)
def test_quantified(text):
    assert is_quantified(text)


@pytest.mark.parametrize(
    "text", ["Some tests", "Moved to utf8 in v2.0/a1.py", "No one knows", "1. Someone did it"]
)
def test_not_quantified(text):
    assert not is_quantified(text)


@pytest.mark.parametrize(
    ("span", "paths"), [({"a": 5, "b": 4}, ["/b"]), ({"a": 5, "b": 5}, []), ({"b": 4}, [])]
)
def test_at_least(span, paths):
    fields = {"a": {"type": "integer"}, "b": {"type": "integer", "at_least": "a"}}
    _, contract = load_document({"Span": {"fields": fields}}, "Span")
    assert [warning["path"] for warning in quality_warnings(contract, span)] == paths


@pytest.mark.slow
def test_only_the_first_million_characters_of_a_reply_are_weighed():
    report = REPORT.value | {"actions_taken": ["x" * 20_000] * 60}
    assert len(quality_warnings(shipped_contract("developer"), report)) == 50


def test_code_in_a_report_sent_as_json_is_a_warning():
    report = REPORT.value | {"suggestions": ["Try:\n```\nx = 1\n```"]}
    (warning,) = quality_warnings(shipped_contract("developer"), report)
    assert (warning["path"], warning["code"]) == ("/suggestions/0", "code_block")

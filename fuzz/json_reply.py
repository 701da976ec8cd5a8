"""Fuzzes the reading of JSON replies. It needs atheris, and is not part of CI.

PYTHONPATH=generator:tests python fuzz/json_reply.py -max_total_time=600
"""

import json
import re
import sys

import atheris

with atheris.instrument_imports(include=["contractc.runtime"]):
    from contractc.runtime.check.checker import check
    from contractc.runtime.core.faults import retry_prompt
    from contractc.runtime.replies import judge

from support.reviews import contract, finding, review

VALUE = review(finding(title='a "} ]\\', line_start=7, tags=["é"], sources=[{"url": "u"}]))
ANSWER = json.dumps(VALUE)
CONTRACTS = [
    contract(name) for name in ("finder", "Findings", "Source", "Scores", "Severity", "Score", "Anything")
]
CLOSING_TAG = re.compile(r"[<\[]/(think|thought|reasoning)", re.IGNORECASE)

# Random bytes seldom spell JSON, so each byte above ASCII stands for one of these.
PHRASES = [
    ANSWER,
    ANSWER[:40],
    ANSWER[40:],
    json.dumps(review()),
    json.dumps(finding())[:-1],
    *(f'"{key}":' for key in ("findings", "complete", "kind", "severity", "line_end", "tags", "url")),
    *('"High"', '"high"', '"85"', '"[]"', "true", "null", "NaN", "1e999", "\\ud800", "\ud800", "\u2028"),
    *("// a\n", "/*", "*/", "# ", "{first:", "'a'", "'first':", "\\'", "{}", "`"),
    *("<think>", "</think>", "```ts\n", "\n> ", "”", '"}'),
    *("```json\n", "\n```", '{"', "},", "],", "...", "[" * 60, "“", "\ufeff"),
]


def judged(against, text, repair):
    """Gives the verdict, after asserting what holds for any verdict at all."""
    verdict = judge(against, text, repair=repair)
    assert check(against, verdict.value) == [] if verdict.ok else verdict.value is None
    assert repair or not verdict.repairs
    for fault in (*verdict.errors, *verdict.warnings, *verdict.repairs):
        assert fault["message"].isprintable()
        assert 1 <= fault.get("line", 1) <= text.count("\n") + 1
    assert len(retry_prompt(verdict.errors).encode()) < 10_000
    return verdict


def test_one_input(data):
    if not data:
        return
    against = CONTRACTS[data[0] % len(CONTRACTS)]
    text = "".join(chr(byte) if byte < 128 else PHRASES[byte % len(PHRASES)] for byte in data[1:])
    plain, repaired = judged(against, text, repair=False), judged(against, text, repair=True)

    if plain.ok:
        assert (repaired.value, repaired.repairs) == (plain.value, []), "repair changed a valid reply"
    elif repaired.ok:
        assert repaired.repairs, "a mend went unreported"

    try:
        decoded = json.loads(text)
    except (ValueError, RecursionError):
        pass
    else:
        is_duplicate = [error["code"] for error in plain.errors] == ["duplicate_key"]
        assert is_duplicate or plain.ok == (not check(against, decoded)), "text and value disagree"

    finder = CONTRACTS[0]
    cut_off = f"{text}\n{ANSWER[: 1 + len(data) % (len(ANSWER) - 1)]}"
    assert not judged(finder, cut_off, repair=True).ok, "a cut-off reply passed"
    if not CLOSING_TAG.search(text):  # which would make all that is before it reasoning
        assert judged(finder, f"{ANSWER}\n{text}", repair=True).value in (None, VALUE), "another value won"
        assert not judged(finder, f"<think>\n{text}", repair=True).ok, "a draft passed"


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

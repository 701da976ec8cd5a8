"""Fuzzes the reading and writing of markdown documents. It needs atheris, and is not part of CI.

PYTHONPATH=generator:tests python fuzz/markdown_document.py -max_total_time=600 -len_control=0 -max_len=300
"""

import random
import re
import sys

import atheris

with atheris.instrument_imports(include=["contractc.runtime.markdown", "contractc.runtime.check.prose"]):
    from contractc.runtime.check.checker import check
    from contractc.runtime.check.quality import quality_warnings
    from contractc.runtime.markdown import read_document, render_document

from support.documents import (
    APPROVAL,
    AUDIT,
    BLOCKED,
    DELEGATION,
    REPORT,
    VERDICT,
    lenient_contract,
)
from support.random_documents import AWKWARD, awkward_value, random_document, without_empty_boxes

REPLIES = [REPORT, BLOCKED, VERDICT, APPROVAL, DELEGATION, AUDIT, AUDIT.edited("PASS", "FAIL")]
DOCUMENTS = [random_document(random.Random(seed)) for seed in range(128)]
# Random bytes seldom spell markdown, so each byte above ASCII stands for one of these.
PHRASES = [
    *AWKWARD,
    "\n### Status",
    "\n## Review Verdict\n",
    "\n```markdown\n",
    "COMPLETE",
    "APPROVED",
    "NOT ",
    "\nFinal verdict: ",
    "CHANGES REQUIRED",
    "\n### Blocking Issues\n",
    "\n#### 3. [low] ",
    "\n**Fix**: ",
    "\n**Verdict**: ",
    "PASS",
]


def text_of(data):
    return "".join(chr(byte) if byte < 128 else PHRASES[(byte - 128) % len(PHRASES)] for byte in data)


def reads_back(contract, value):
    text = render_document(contract, value)
    reading = read_document(contract, text)
    warnings = without_empty_boxes(reading.warnings)
    assert (reading.value, reading.errors, warnings) == (value, [], []), (value, text, reading)


def write_any_value(choice, data):
    record, contract = DOCUMENTS[choice % len(DOCUMENTS)]
    texts = [text_of(piece) for piece in data[1:].split(b"\0")]
    value = awkward_value(random.Random(data[:1]), record, lambda rng: rng.choice(texts))
    reads_back(contract, value)


def read_any_text(choice, data):
    """Reads a sound reply in which a stretch has been replaced."""
    reply = REPLIES[choice % len(REPLIES)]
    is_lenient = choice % 2 and reply.name != AUDIT.name
    contract = (lenient_contract if is_lenient else reply.contract_of)(reply.name)
    start = int.from_bytes(data[:2]) % len(reply.text)
    text = reply.text[:start] + text_of(data[3:]) + reply.text[start + sum(data[2:3]) :]
    reading = read_document(contract, text)
    lines = re.split(r"\r\n?|\n", text)
    assert all(1 <= fault["line"] <= len(lines) for fault in reading.errors + reading.warnings), text
    assert (reading.value is None) == bool(reading.errors), text
    assert read_document(contract, " \r\n".join(lines)) == reading, text
    if reading.value is not None:
        assert check(contract, reading.value) == [], text
        # A status is never made up: its words are in the reply.
        assert all(word in text.upper() for word in reading.value.get("status", "").split()), text
        quality_warnings(contract, reading.value)
        reads_back(contract, reading.value)


def test_one_input(data):
    if data:
        (write_any_value if data[0] < 128 else read_any_text)(data[0], data[1:])


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

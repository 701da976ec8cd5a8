"""Fuzzes the block reader against markdown-it-py. It needs atheris, and is not part of CI.

PYTHONPATH=generator:tests python fuzz/markdown_blocks.py -max_total_time=600 -max_len=400
"""

import sys

import atheris

with atheris.instrument_imports(include=["contractc.runtime.markdown", "contractc.runtime.core.fences"]):
    from contractc.runtime.markdown.blocks import LimitError, lines_of

from support.block_oracle import PIECES, structure_by_library, structure_by_us


def test_one_input(data):
    # Random bytes seldom spell markdown, so each byte above ASCII stands for one of its pieces.
    lines = lines_of("".join(chr(byte) if byte < 128 else PIECES[byte % len(PIECES)] for byte in data))
    try:
        ours = structure_by_us(lines)
    except LimitError:
        return
    assert ours == structure_by_library(lines), lines


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

"""The first few lines in which a file differs, however large it is."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from contractc.workspace.changes import FileChange
from contractc.workspace.disk import text_of

_WINDOW = 200  # lines; difflib is quadratic
_MOST_LINES = 12
_WIDTH = 140


def short_diff(change: FileChange) -> list[str]:
    old, new = (text_of(content or b"").split("\n") for content in (change.old, change.new))
    start = max(0, _shared_length(old, new) - 1)
    old, new = old[start : start + _WINDOW], new[start : start + _WINDOW]
    lines = []
    for group in SequenceMatcher(None, old, new, autojunk=False).get_grouped_opcodes(1):
        lines.append(f"@@ line {start + group[0][1] + 1} @@")
        for kind, old_from, old_to, new_from, new_to in group:
            gone, come = old[old_from:old_to], new[new_from:new_to]
            if kind == "equal":
                lines += _clipped(" ", gone, 0)
            elif max(old_to, new_to) < _WINDOW or len(lines) < 3:  # the rest is only the window's edge
                column = _shared_length(gone[0], come[0]) if gone and come else 0
                lines += _clipped("-", gone, column) + _clipped("+", come, column)
    return lines if len(lines) <= _MOST_LINES else [*lines[:_MOST_LINES], " ..."]


def _shared_length(old: Sequence[str], new: Sequence[str]) -> int:
    shortest = min(len(old), len(new))
    return next((index for index in range(shortest) if old[index] != new[index]), shortest)


def _clipped(sign: str, lines: list[str], column: int) -> list[str]:
    """Long lines are cut around `column`, and what a terminal would act on is blanked."""
    skipped = column - _WIDTH // 2 if column > _WIDTH - 20 else 0
    shown = []
    for line in lines[: _MOST_LINES // 2]:
        visible = "".join(c if c.isprintable() else " " for c in line[skipped : skipped + _WIDTH])
        shown.append(sign + "..." * bool(skipped) + visible + "..." * (len(line) > skipped + _WIDTH))
    return shown + [f"{sign}..."] * (len(lines) > len(shown))

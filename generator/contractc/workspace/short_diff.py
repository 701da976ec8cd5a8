"""The first place at which a file differs, however large it is."""

from difflib import unified_diff
from itertools import takewhile
from os.path import commonprefix

from contractc.workspace.changes import FileChange
from contractc.workspace.disk import text_of

_WINDOW = 200  # lines; difflib is quadratic
_MOST_LINES = 6  # of each side
_WIDTH = 140


def short_diff(change: FileChange) -> list[str]:
    texts = [text_of(content or b"") for content in (change.old, change.new)]
    *same_lines, same_start = commonprefix(texts).split("\n")  # noqa: RUF071  (they are no paths)
    first = max(0, len(same_lines) - 1)
    old, new = (text.split("\n")[first : first + _WINDOW] for text in texts)
    diff = list(unified_diff(old, new, n=1, lineterm=""))[3:]  # below the names and the first `@@`
    hunk = list(takewhile(lambda line: line[0] != "@", diff))
    if len(hunk) > 2 * _MOST_LINES:
        sides = ([line for line in hunk if line[0] == sign][:_MOST_LINES] for sign in "-+")
        hunk = [*next(sides), *next(sides), " ..."]
    return [f"@@ line {first + 1} @@", *(_clipped(line, len(same_start)) for line in hunk)]


def _clipped(line: str, column: int) -> str:
    """Gives a line that is fit to print.

    A long one is cut around `column`, and what a terminal would act on is blanked.
    """
    sign, text = line[0], line[1:]
    skipped = column - _WIDTH // 2 if _WIDTH - 20 < column <= len(text) else 0
    visible = "".join(c if c.isprintable() else " " for c in text[skipped : skipped + _WIDTH])
    return sign + "..." * bool(skipped) + visible + "..." * (len(text) > skipped + _WIDTH)

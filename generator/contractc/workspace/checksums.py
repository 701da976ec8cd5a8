"""The sums that tell text which we wrote from text that somebody has edited since."""

import hashlib
import re
from collections.abc import Iterable, Set

from contractc.workspace.conflicts import count_hunks

SUM_PATTERN = r"[0-9a-f]{12}(?:\+[0-9]{1,9})?"


def with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def checksum(text: str) -> str:
    """Gives the sum of a text that has LF.

    If it quotes merge conflicts, as a prompt about git may, the sum counts them.
    """
    digest = hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()[:12]
    quoted = count_hunks(text)
    return f"{digest}+{quoted}" if quoted else digest


def quoted_hunks(sum_: str) -> int:
    count = re.search(r"\+([0-9]{1,9})$", sum_)
    return int(count[1]) if count else 0


def digest_of(sum_: str) -> str:
    return sum_.partition("+")[0]


def matches(text: str, sums: Set[str]) -> bool:
    """Tells whether the text has one of the sums.

    Releases may count quoted conflicts in different ways, so the digest alone decides.
    """
    digest, plus, _ = checksum(text).partition("+")
    return digest in (map(digest_of, sums) if plus else sums)


def has_new_conflict(text: str, sums: Iterable[str]) -> bool:
    """Tells whether git has left more conflicts in `text` than a text with one of the sums quoted."""
    count = count_hunks(text)
    return any(count > quoted_hunks(sum_) for sum_ in sums)

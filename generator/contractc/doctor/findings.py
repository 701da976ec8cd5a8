"""A finding is one line of the doctor's report."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    # "to do" is for what the user must do in the host, and that cannot be seen from outside it.
    status: Literal["ok", "problem", "note", "to do"]
    message: str

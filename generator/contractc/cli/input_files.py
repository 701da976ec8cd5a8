"""The FILE of `validate` and `render`, which may be standard input."""

import sys

import click

from contractc.runtime.core.limits import MAX_REPLY_BYTES

STDIN = "-"


def read_input(file: str) -> bytes:
    """Gives a file's bytes, or raises OSError. It stops one byte past the limit, which shows it too large."""
    if file == STDIN and sys.stdin is None:
        raise OSError("standard input is closed; name a file, or pipe one in")
    with click.open_file(file, "rb") as stream:
        content: bytes = stream.read(MAX_REPLY_BYTES + 1)
    return content


def input_name(file: str) -> str:
    return "<stdin>" if file == STDIN else click.format_filename(file)

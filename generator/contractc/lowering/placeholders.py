"""What a document's template shows where the writer must fill something in."""

from contractc import ir


def placeholder(field: ir.Field) -> str:
    return f"[{' '.join((field.description or field.heading).split())}]"

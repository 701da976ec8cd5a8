"""What a document's template shows where the writer must fill something in."""

from contractc import ir
from contractc.json_text import compact
from contractc.markdown_text import one_line


def placeholder(field: ir.Field) -> str:
    """Gives the field's placeholder. Ready-made text has none, nor has a record, whose fields have theirs."""
    inner = ir.innermost(field.type)
    if field.preset or isinstance(inner, ir.Record):
        return ""
    if isinstance(inner, ir.Enum):
        text = " / ".join(map(str, inner.values))
    elif inner.kind == "boolean":
        text = compact(inner.limits["const"]) if "const" in inner.limits else "true / false"
    else:
        text = (field.description or inner.description).strip().removesuffix(".") or field.heading
    return f"[{one_line(text)}]"

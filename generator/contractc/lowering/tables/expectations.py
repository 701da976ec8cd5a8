"""What a fault says was expected, so that Python and JavaScript need word no type themselves."""

from typing import assert_never

from contractc import ir
from contractc.json_text import compact
from contractc.runtime.core.wording import KINDS, listed, quoted

_MOST_CHOICES = 40  # far more than other lists show: an agent cannot pick a choice that it is not told


def expected(type_: ir.Type) -> str:
    """Gives the words for a valid value of the type, such as "an integer from 1 to 5"."""
    match type_:
        case ir.Scalar():
            return _scalar(type_)
        case ir.Enum():
            values = (quoted(value) if isinstance(value, str) else str(value) for value in type_.values)
            return listed(values, "or", _MOST_CHOICES)
        case ir.AnyValue() | ir.ListOf() | ir.MapOf() | ir.Record():
            return KINDS[type_.kind]
        case ir.Nullable() | ir.AnyOf():
            choices = [*map(expected, ir.alternatives_of(type_)), *["null"] * ir.takes_null(type_)]
            return listed(dict.fromkeys(choices), "or")
        case _:
            assert_never(type_)


def _scalar(scalar: ir.Scalar) -> str:
    kind, limits = KINDS[scalar.kind], scalar.limits
    if "const" in limits:
        return compact(limits["const"])
    if "format" in limits and ir.FORMATS[limits["format"]].pattern:
        return ir.FORMATS[limits["format"]].words
    if limits.keys() == {"minimum", "maximum"}:
        return f"{kind} from {limits['minimum']} to {limits['maximum']}"
    # A text's size has a message of its own. Lower bounds come first, and upper ones next.
    tests = {key: test for key in limits if (test := ir.CONSTRAINTS[key].test) and scalar.kind != "string"}
    keys = sorted(tests, key=lambda key: (-"<>".find(tests[key].operation[0]), len(key)))
    return f"{kind} {' and '.join(tests[key].expected.format(limits[key]) for key in keys)}".rstrip()

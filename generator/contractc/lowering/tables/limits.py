"""A type's limits as the runtime's tables hold them."""

from typing import Any

from contractc import ir
from contractc.runtime.core.tables import Rule
from contractc.runtime.core.wording import counted


def limit_tables(type_: ir.Type) -> dict[str, Any]:
    """Gives a row of `rules` for each limit that is a plain test, and a key for each of the others."""
    table: dict[str, Any] = {}
    for key, constraint in ir.CONSTRAINTS.items():
        if key not in type_.limits:
            continue
        limit = type_.limits[key]
        if test := constraint.test:
            rule: Rule = [test.operation, limit, test.code]
            if constraint.range and constraint.range.unit:
                rule.append(test.expected.format(counted(limit, constraint.range.unit)))
            table.setdefault("rules", []).append(rule)
        elif isinstance(limit, ir.Pattern):
            table[key] = {"ecma": limit.ecma, "python": limit.python}
        else:
            table[key] = constraint.as_json(limit)
    return table

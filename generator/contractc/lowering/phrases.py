"""A contract's rules in words. Schemas' descriptions, prompts and the reference page all use these."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat
from typing import Any, NamedTuple, assert_never

from contractc import ir
from contractc.caching import cached_on_node
from contractc.json_text import compact
from contractc.markdown_text import code, one_line


class Limit(NamedTuple):
    """A rule on a value. One with no `keywords` is advice, which JSON Schema cannot express."""

    words: str
    keywords: Mapping[str, Any]
    is_regular: bool = True  # false for a pattern that constrained decoders refuse
    brief: str | None = None  # in a prompt, where it has other words or, beside another limit, none


@cached_on_node
def limits_of(type_: ir.Type) -> tuple[Limit, ...]:
    """Gives a type's own limits, without those of what it holds."""
    return tuple(_limits(type_.limits))


def _limits(given: Mapping[str, Any]) -> Iterator[Limit]:
    for key, constraint in ir.CONSTRAINTS.items():
        both = constraint.range
        if both and both.low in given and both.high in given:
            if key == both.low:
                keywords = constraint.keywords(given[key]) | ir.CONSTRAINTS[both.high].keywords(
                    given[both.high]
                )
                yield Limit(ir.range_words(given[key], given[both.high], both.unit), keywords)
        elif key in given:
            value = given[key]
            is_regular = not isinstance(value, ir.Pattern) or value.is_regular
            briefs = constraint.brief(value) if constraint.brief else repeat(None)
            for words, brief in zip(constraint.words(value), briefs, strict=False):
                yield Limit(words, constraint.keywords(value), is_regular, brief)


def limits_words(limits: Iterable[Limit]) -> list[str]:
    """Gives the limits in the words of a prompt or a page, which may be briefer than a schema's."""
    return [words for limit in limits if (words := limit.words if limit.brief is None else limit.brief)]


def all_limits(type_: ir.Type) -> list[Limit]:
    """Gives a type's own limits, then those of what it holds. A union's members have theirs beside them."""
    if not isinstance(type_, ir.ListOf | ir.MapOf | ir.Nullable) or is_defined_separately(
        held := ir.follow(type_.of)
    ):
        return list(limits_of(type_))
    each = "in each item, " if isinstance(held, ir.ListOf | ir.MapOf) else "each "
    lead = "" if isinstance(type_, ir.Nullable) else each
    inner = (
        one._replace(words=lead + one.words, brief=one.brief and lead + one.brief) for one in all_limits(held)
    )
    return [*limits_of(type_), *inner]


def field_limits(field: ir.Field) -> list[Limit]:
    order = [Limit(f"not less than {code(field.at_least)}", {})] if field.at_least else []
    return [*all_limits(field.type), *order]


def field_words(field: ir.Field) -> str:
    """Gives a field's type and limits, such as `list of strings, at most 10 items, each one line`."""
    limits, held = limits_words(field_limits(field)), ir.without_null(field.type)
    if isinstance(held, ir.Scalar) and limits:
        # A format or a style says that it is text. Null comes last, since no limit is about it.
        kind = [held.kind] if held.limits.keys().isdisjoint(("format", "style")) else []
        words = ", ".join([*kind, *limits, *(["or null"] if held is not field.type else [])])
    else:
        words = ", ".join([type_words(field.type), *limits])
    return f"{words}; {default_words(field.default)}" if field.default else words


def default_words(default: ir.Default) -> str:
    return f"{compact(default.value)} by default"


def is_defined_separately(type_: ir.Type) -> bool:
    """Tells whether words refer to the type by name, as they do a declared union or a type without end."""
    is_union = isinstance(type_, ir.AnyOf) and bool(type_.name)
    return is_union or (not isinstance(type_, ir.Record) and ir.is_recursive(type_))


def type_words(type_: ir.Type, plural: bool = False) -> str:
    if is_defined_separately(type_):
        return f"{type_.name} value{'s' * plural}"
    return definition_words(type_, plural)


def definition_words(type_: ir.Type, plural: bool = False) -> str:
    """Gives the type spelt out, even one that `type_words` would refer to by name."""
    ending = "s" * plural
    match type_:
        case ir.Scalar():
            return type_.kind + ending
        case ir.Enum():
            choices = ir.either(type_.values)
            return f"{'integers' if type_.is_numeric else 'strings'}, each {choices}" if plural else choices
        case ir.AnyValue():
            return f"JSON value{ending} of any kind"
        case ir.ListOf():
            return f"list{ending} of {type_words(type_.item, plural=True)}"
        case ir.MapOf():
            return f"map{ending} from any text to {type_words(type_.value, plural=True)}"
        case ir.Nullable():
            return _one_of([*_choices(type_.value), "null"], plural)
        case ir.AnyOf():
            return _one_of(list(map(_member_words, type_.members)), plural)
        case ir.Record():
            return type_.name if plural else f"{type_.name} object"
        case _:
            assert_never(type_)


def _choices(type_: ir.Type) -> list[str]:
    is_spelt_out = isinstance(type_, ir.AnyOf) and not is_defined_separately(type_)
    return list(map(_member_words, ir.parts_of(type_))) if is_spelt_out else [type_words(type_)]


def _one_of(choices: list[str], plural: bool) -> str:
    """Gives the choices joined by "or". Without a comma, "list of strings or null" could hold nulls."""
    is_open_ended = any(choice.startswith(("list", "map")) for choice in choices[:-1])
    words = (", or " if is_open_ended else " or ").join(choices)
    return f"values (each {words})" if plural else words


def _member_words(member: ir.Type) -> str:
    limits = "" if is_defined_separately(member) else ", ".join(limits_words(all_limits(member)))
    return f"{type_words(member)} ({limits})" if limits else type_words(member)


def meanings_of(type_: ir.Type) -> list[str]:
    """Gives a line for each value that has a meaning, in an enum or in a list or map of one."""
    inner = ir.innermost(type_)
    values = inner.values if isinstance(inner, ir.Enum) else {}
    return [f"{compact(value)}: {one_line(meaning)}" for value, meaning in values.items() if meaning]


def presence_words(member: ir.Member) -> str:
    """Gives `required` or `optional`, then the conditions. A field that may be barred has only those."""
    conditions = clauses_words(member.clauses)
    if member.required:
        return "; ".join(["required", *conditions])
    is_always_allowed = all(clause.effect == "required" for clause in member.clauses)
    return "; ".join(["optional", *conditions] if is_always_allowed else conditions)


def clauses_words(clauses: Iterable[ir.Clause]) -> list[str]:
    effects: dict[tuple[tuple[ir.Test, ...], ir.Test | None], set[str]] = {}
    for effect, when, scope in clauses:
        effects.setdefault((when, scope), set()).add(effect)
    phrases = []
    for (when, scope), both in effects.items():
        tests = test_words(*when)
        phrase = f"required when {tests}, and only then" if len(both) > 1 else f"{min(both)} when {tests}"
        phrases.append(f"{phrase}, if {test_words(scope)}" if scope else phrase)
    return phrases


def test_words(*tests: ir.Test) -> str:
    return ir.when_words(tests, code, "given")

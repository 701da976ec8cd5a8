"""The records and named types of a prompt, field by field."""

from typing import NamedTuple

from contractc import ir
from contractc.caching import cached_on_node
from contractc.json_text import compact
from contractc.lowering.phrases import (
    all_limits,
    clauses_words,
    definition_words,
    field_words,
    is_named_apart,
    limits_words,
    meanings_within,
    test_words,
)
from contractc.markdown_text import code, list_item, one_line, sentence
from contractc.runtime.core.wording import listed


class Definition(NamedTuple):
    """A record, or a type that is named apart, as a block shows it."""

    name: str
    description: str
    required: str = ""  # the lines of those fields
    optional: str = ""
    rules: tuple[str, ...] = ()
    avoid: tuple[str, ...] = ()


class Earlier:
    """What a block has defined for its earlier tasks, so that a later one need not say it again."""

    def __init__(self) -> None:
        # By a definition and all those that it rests on, since an agent's variants may change any of them.
        self._tasks: dict[tuple[Definition, ...], str] = {}

    def split(self, task: ir.Task, root: ir.Type, *, is_bare: bool) -> tuple[tuple[Definition, ...], str]:
        """The definitions to show, and where the others are. A record that travels bare is always shown."""
        if task.key is None:
            return definitions_in(root), ""
        shown: list[Definition] = []
        others: dict[str, list[str]] = {}
        for type_ in _defined_in(root):
            whole = definitions_in(type_)
            is_root = is_bare and type_ is root
            if whole in self._tasks and not is_root:
                others.setdefault(self._tasks[whole], []).append(whole[0].name)
            else:
                shown.append(whole[0])
                if whole[1:] or not is_root:  # a bare record that is alone is shown without its name
                    self._tasks.setdefault(whole, task.key)
        return tuple(shown), " ".join(
            f"{listed(names, most=len(names))} {'are' if names[1:] else 'is'} as for the task {code(key)}."
            for key, names in others.items()
        )


@cached_on_node
def definitions_in(root: ir.Type) -> tuple[Definition, ...]:
    return tuple(map(_definition, _defined_in(root)))


def _defined_in(root: ir.Type) -> list[ir.Type]:
    return [one for one in ir.types_in(root) if isinstance(one, ir.Record) or is_named_apart(one)]


@cached_on_node
def _definition(type_: ir.Type) -> Definition:
    description = one_line(type_.description)
    if not isinstance(type_, ir.Record):
        words = sentence(with_limits(definition_words(type_), type_))
        lines = [f"{words} {description}".rstrip(), *(f"- {one}" for one in meanings_within(type_))]
        return Definition(type_.name or "", "\n".join(lines))
    return Definition(
        name=type_.name,
        description=description,
        required="\n".join(line for one in _sent(type_) if one.required for line in _member_lines(one)),
        optional="\n".join(line for one in _sent(type_) if not one.required for line in _member_lines(one)),
        rules=tuple(list_item(_rule(rule)) for rule in type_.rules),
        avoid=tuple(map(list_item, type_.avoid)),
    )


def meanings_beside(type_: ir.Type) -> list[str]:
    """Those of a type that is named apart stand with its definition."""
    return [] if is_named_apart(type_) else meanings_within(type_)


def with_limits(words: str, type_: ir.Type) -> str:
    return ", ".join([words, *limits_words(all_limits(type_))])


def field_lines(record: ir.Record) -> list[tuple[str, list[str]]]:
    """The lines of each common field that is sent, by a key such as `Finding.title`."""
    common = (member for member in _sent(record) if member.name in record.by_name)
    return [(f"{record.name}.{member.name}", _member_lines(member)) for member in common]


def _sent(record: ir.Record) -> list[ir.Member]:
    return [member for member in ir.members_of(record) if not member.forms[0].field.injected]


def _member_lines(member: ir.Member) -> list[str]:
    conditions = f" ({'; '.join(clauses_words(member.clauses))})" if member.clauses else ""
    if len(member.forms) == 1:
        return _field_lines(member.forms[0].field, conditions)
    forms = (f"  - when {test_words(when)}: {explained(field)}" for field, when in member.forms if when)
    meanings = dict.fromkeys(meaning for field, _ in member.forms for meaning in meanings_beside(field.type))
    return [f"- {code(member.name)}{conditions}:", *forms, *(f"  - {meaning}" for meaning in meanings)]


@cached_on_node
def _field_lines(field: ir.Field, conditions: str) -> list[str]:
    lead, meanings = f"- {code(field.name)}{conditions}:", meanings_beside(field.type)
    if isinstance(field.type, ir.Enum) and len(meanings) == len(field.type.values) and not field.default:
        # The meanings name every value, so the values are not listed twice.
        description = sentence(one_line(field.description))
        if len(meanings) == 1:
            return [f"{lead} {sentence(meanings[0])} {description}".rstrip()]
        return [
            f"{lead} {description} One of:" if description else f"{lead} one of",
            *(f"  - {one}" for one in meanings),
        ]
    return [f"{lead} {explained(field)}", *(f"  - {meaning}" for meaning in meanings)]


def explained(field: ir.Field) -> str:
    inner = ir.innermost(field.type)
    # The description of a record, or of a type that is named apart, stands beside its definition.
    is_defined = isinstance(inner, ir.Record) or is_named_apart(inner)
    description = one_line(field.description or inner.description)
    if not description or (is_defined and description == one_line(inner.description)):
        return field_words(field)
    return f"{field_words(field)}. {description}"


def _rule(rule: ir.Rule) -> str:
    lines = [
        f"{label}: {compact(line)}" for label, line in (("Weak", rule.weak), ("Good", rule.good)) if line
    ]
    return " ".join([sentence(rule.text.strip()), *lines]) if lines else rule.text

"""The `models` module: which classes and aliases there are, and what each inherits.

A record is a class and each of its variants a subclass. What an agent sends of a record is a subclass
too, which repeats only the fields that the agent narrows.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from contractc import ir
from contractc.diagnostics import Problems
from contractc.runtime.wording import quoted
from contractc.targets.build import Memo
from contractc.targets.python.codegen import code_for
from contractc.targets.python.identifiers import PythonNames, class_name
from contractc.targets.python.literals import docstring
from contractc.targets.python.schemas import SchemaWriter


class _Definition(NamedTuple):
    schema: dict[str, Any] | None
    source: Callable[[str], str]  # from the code that is generated for the schema


class Models:
    def __init__(self, registry: ir.Registry, problems: Problems) -> None:
        self.names = PythonNames(registry)
        self._declared = registry.types
        self._problems = problems
        self._definitions: dict[str, _Definition] = {}  # each after those that it uses
        self._senders = {
            class_name(agent.returns): agent.name for agent in registry.agents.values() if agent.returns
        }
        for type_ in (*registry.types.values(), *registry.contracts.values()):
            self._define(type_)

    @property
    def defined(self) -> list[str]:
        return list(self._definitions)

    def source(self, memo: Memo) -> list[str]:
        definitions = self._definitions.values()
        code = iter(code_for([schema for schema, _ in definitions if schema], memo))
        return [source(next(code) if schema else "") for schema, source in definitions]

    def _define(self, type_: ir.Type) -> None:
        if type_.class_name and class_name(type_) in self._definitions:
            return
        if isinstance(type_, ir.ListOf):
            self._define(type_.item)
        if isinstance(type_, ir.Record):
            declared = self._declared[type_.name]
            assert isinstance(declared, ir.Record)
            if class_name(declared) not in self._definitions:
                self._record(declared)
            if class_name(type_) != class_name(declared):
                self._view(type_, declared)
        elif type_.class_name:
            self._alias(type_)

    def _record(self, record: ir.Record) -> None:
        self._class(record, None, record.description, record.name)
        for variant in record.variants:
            self._class(ir.cases_of(record)[variant.name], record, variant.description)
        if record.variants:
            self._union(record)

    def _view(self, view: ir.Record, declared: ir.Record) -> None:
        if not view.variants:
            self._class(view, declared, view.description, self._senders.get(class_name(view)))
            return
        for variant in view.variants:
            if class_name(variant) not in self._definitions:
                self._class(
                    ir.cases_of(view)[variant.name], ir.cases_of(declared)[variant.name], variant.description
                )
        self._union(view)

    def _class(
        self, record: ir.Record, parent: ir.Record | None, description: str, contract: str | None = None
    ) -> None:
        """Without a `contract`, its values are checked against its parent's."""
        self._refuse_folded(record.fields)
        fields = [field for field in record.fields if not (parent and _is_inherited(field, parent))]
        for field in fields:
            self._define(field.type)
        base = class_name(parent) if parent else self.names.helper("Model")
        parts = [f"    {docstring(description, '    ')}\n"] if description else []
        parts += [f"    __contract__ = {contract!r}\n"] if contract else []
        writer = SchemaWriter(self.names)

        def source(code: str) -> str:
            body = "\n".join(filter(None, [*parts, writer.blanks.fill(code, self.names.helper)]))
            return f"class {class_name(record)}({base}):\n{body.rstrip() or '    pass'}"

        schema = writer.of_class(fields) if fields else None
        self._definitions[class_name(record)] = _Definition(schema, source)

    def _alias(self, type_: ir.Type) -> None:
        writer = SchemaWriter(self.names)

        def source(code: str) -> str:
            line = self._alias_line(type_, writer.blanks.fill(code, self.names.helper))
            return f"{line}\n{docstring(type_.description)}" if type_.description else line

        self._definitions[class_name(type_)] = _Definition(writer.of_alias(type_), source)

    def _union(self, record: ir.Record) -> None:
        annotated, union, field = map(self.names.helper, ("Annotated", "Union", "Field"))
        value = class_name(record.variants[0])
        if len(record.variants) > 1:
            members = "".join(f"    {class_name(variant)},\n" for variant in record.variants)
            tag = self.names.attribute(record.discriminator or "")
            value = f"{annotated}[{union}[\n{members}], {field}(discriminator={tag!r})]"
        line = self._alias_line(record, value)
        self._definitions[self.names.annotation(record)] = _Definition(None, lambda _: line)

    def _alias_line(self, type_: ir.Type, value: str) -> str:
        return f"{self.names.annotation(type_)}: {self.names.helper('TypeAlias')} = {value}"

    def _refuse_folded(self, fields: Iterable[ir.Field]) -> None:
        first_with: dict[str, ir.Field] = {}
        for field in fields:
            attribute = self.names.attribute(field.name)
            if (first := first_with.setdefault(attribute, field)) is not field:
                both = f"{quoted(first.name)} (line {first.at.line}) and {quoted(field.name)}"
                self._problems.error(field.at, f"fields {both} are both `{attribute}` in Python; rename one")


def _is_inherited(field: ir.Field, parent: ir.Record) -> bool:
    above = parent.by_name.get(field.name)
    if above is None or above.required != field.required:
        return False
    own, inherited = ir.innermost(field.type), ir.innermost(above.type)
    if isinstance(own, ir.Record) and isinstance(inherited, ir.Record):
        return own.class_name == inherited.class_name
    return own is inherited

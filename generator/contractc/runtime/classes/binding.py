"""A class together with its contract."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..core.contract import Contract
from ..core.shapes import Shape
from ..core.tables import TypeTable
from ..package.values import Builder
from ..replies import Verdict, judge_value
from .instances import Instance, instance_json
from .leniency import leniently_read


@dataclass(frozen=True)
class Binding:
    """What a generated class is held to. Users' subclasses share that of the class they extend."""

    generated: type[Instance]
    contract: Contract
    shape: Shape
    builder: Builder
    names: Mapping[str, str]  # from each attribute to its name in JSON
    takes_none: bool  # for a field that is left out

    def verdict(self, contract: Contract, given: Any, is_exact: bool) -> Verdict:
        """Gives the verdict on a record's fields, or on the value of one field."""
        value = instance_json(given)
        if (verdict := judge_value(contract, value)).ok or is_exact:
            return verdict
        return judge_value(contract, leniently_read(contract, contract.root, value, self.takes_none))

    def for_pydantic(self, type_: TypeTable, given: Any, checked: Any, mode: str) -> Any:
        """Gives what Pydantic is to validate for a field, with each union's member chosen by the checker.

        Records are left to Pydantic, which keeps the instances that it is given. So are strings that must be
        converted, since only Pydantic knows whether its caller asked for `strict`.
        """
        items = given if isinstance(given, list) else [given]
        must_convert = mode != "string" and all(isinstance(item, str) for item in items) and given != checked
        if given is not None and (must_convert or self._holds_records(type_)):
            return given
        return self.builder.build(type_, checked, {})

    def _holds_records(self, type_: TypeTable) -> bool:
        seen = []
        while "of" in type_ and type_ not in seen:
            seen.append(type_)
            type_ = self.contract.type(type_["of"])
        return type_["kind"] == "record" and not self.contract.is_wrapped  # a `Result` declares no class

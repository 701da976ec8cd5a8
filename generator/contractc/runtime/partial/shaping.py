"""Gives the start of a value its contract's own form, and holds back whatever could still change."""

from typing import Any, assert_never

from ..check.checker import check_of
from ..check.conversion import Converter
from ..core.contract import Contract
from ..core.profiles import Encoding
from ..core.shapes import is_among
from ..core.tables import TypeTable, Use
from ..json.decoding import ParseError
from .prefixes import NOTHING, PrefixReader, Unfinished


class Shaper:
    """Shows only what is of its declared type. Limits and conditions are left to the verdict."""

    def __init__(self, contract: Contract, encoding: Encoding) -> None:
        self._contract = contract
        self._encoding = encoding

    def shown(self, use: Use, sent: Any) -> Any:
        """Gives what can be shown of a value that PrefixReader gave, or NOTHING."""
        type_ = self._contract.type(use)
        is_whole = not isinstance(sent, Unfinished)
        value = sent if is_whole else sent.value
        match type_["kind"]:
            case "string":
                fits = isinstance(value, str) and (is_whole or "format" not in type_)
            case "integer":
                fits = type(value) is int or (type(value) is float and value.is_integer())
            case "number":
                fits = type(value) in (int, float)
            case "boolean":
                fits = not check_of(self._contract, type_)(value, {})  # a `const` may be a union's tag
            case "enum":
                fits = is_whole and is_among(value, type_["values"])
            case "any":
                if self._encoding.json_text and isinstance(value, str):
                    sent = PrefixReader(f"{value} " if is_whole else value).read()
                return _as_plain_data(sent)
            case "list":
                return self._list(type_, value) if isinstance(value, list) else NOTHING
            case "map":
                return self._map(type_, value)
            case "nullable":
                return None if value is None else self.shown(type_["of"], sent)
            case "union":
                return self._union(type_, sent)
            case "record":
                return self._record(type_, value, is_whole) if isinstance(value, dict) else NOTHING
            case _:
                assert_never(type_["kind"])
        return value if fits else NOTHING

    def _list(self, type_: TypeTable, items: list[Any]) -> list[Any]:
        """Gives the items before the first that cannot be shown, so that none is passed over."""
        shown = []
        for item in items:
            if (one := self.shown(type_["of"], item)) is NOTHING:
                break
            shown.append(one)
        return shown

    def _map(self, type_: TypeTable, value: Any) -> Any:
        if self._encoding.pairs and isinstance(value, list):
            pairs, value = map(_inside_unfinished, value), {}
            for pair in pairs:
                if isinstance(pair, dict) and isinstance(pair.get("key"), str) and "value" in pair:
                    value.setdefault(pair["key"], pair["value"])
        if not isinstance(value, dict):
            return NOTHING
        entries = ((key, self.shown(type_["of"], item)) for key, item in value.items())
        return {key: item for key, item in entries if item is not NOTHING}

    def _record(self, type_: TypeTable, value: dict[str, Any], is_whole: bool) -> dict[str, Any]:
        variant, known = self._contract.shape(type_, value), self._contract.shape(type_, {})
        shown = {}
        for key, item in value.items():
            if key == type_.get("discriminator"):
                known = variant  # a field that came before its tag was shown as a common one, and stays so
            if not (field := known.fields.get(key) or variant.fields.get(key)):
                continue
            if item is None and self._encoding.nulls and not variant.fields.get(key, field).required:
                # This null stands for leaving the field out, unless the field may be there and takes null.
                may_be_there = "only_when" not in field.table or (is_whole and not variant.ban(field, value))
                if not (field.type["kind"] == "nullable" and may_be_there):
                    continue
            if (one := self.shown(field.type, item)) is not NOTHING:
                shown[key] = one
        return shown

    def _union(self, type_: TypeTable, sent: Any) -> Any:
        """Shows a list or an object once it can be only one member, or has ended."""
        members = [self._contract.type(member["type"]) for member in type_["members"]]
        value = _inside_unfinished(sent)
        if not isinstance(value, (list, dict)):
            return next(
                (one for member in members if (one := self.shown(member, sent)) is not NOTHING), NOTHING
            )
        kinds = {"list" if isinstance(value, list) else "record"}
        if isinstance(value, list) == self._encoding.pairs:
            kinds.add("map")
        members = [member for member in members if member["kind"] in kinds]
        for key, item in value.items() if isinstance(value, dict) and len(members) > 1 else ():
            members = [member for member in members if self._may_hold(member, key, item)] or members
        if len(members) == 1:
            return self.shown(members[0], sent)
        return NOTHING if isinstance(sent, Unfinished) else self._as_parsed(type_, value)

    def _may_hold(self, member: TypeTable, key: str, item: Any) -> bool:
        if member["kind"] == "map":
            return True
        shape = self._contract.shape(member, {})
        if key not in shape.fields:
            return key in shape.variant_fields
        return (
            not isinstance(item, (str, int, float)) or self.shown(shape.fields[key].type, item) is not NOTHING
        )

    def _as_parsed(self, union: TypeTable, value: Any) -> Any:
        """Gives a whole value as the member that `parse` takes it for, or NOTHING if it is none."""
        converter = Converter(self._contract, self._encoding)
        try:
            converted = converter.convert(union, value)
        except ParseError:
            return NOTHING
        return NOTHING if converter.faults or check_of(self._contract, union)(converted, {}) else converted


def _inside_unfinished(sent: Any) -> Any:
    return sent.value if isinstance(sent, Unfinished) else sent


def _as_plain_data(sent: Any) -> Any:
    if not isinstance(sent, Unfinished):
        return sent
    if isinstance(sent.value, dict):
        return {key: _as_plain_data(item) for key, item in sent.value.items()}
    return list(map(_as_plain_data, sent.value)) if isinstance(sent.value, list) else sent.value

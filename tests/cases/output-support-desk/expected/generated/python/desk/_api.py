# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""The package's functions. Each takes its values as instances, as decoded JSON or as text."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, Literal, overload

from pydantic import TypeAdapter

from . import models
from ._base import CHECKED, Model, contract, to_json
from ._runtime import catalog, loops, records, replies
from ._runtime.decoding import ParseError, decode
from ._runtime.faults import ContractError, Fault
from ._runtime.pointers import pointer
from ._runtime.step import Step
from ._runtime.wording import quoted, unknown
from ._tables import TABLES

_CLASSES: dict[str, Any] = {
    'billing': models.BillingRequests,
    'Urgency': models.Urgency,
    'Request': models.AnyRequest,
    'Requests': models.Requests,
}


@overload  # type: ignore[performance-limit, unused-ignore]
def parse(name: Literal['billing'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.BillingRequests: ...
@overload
def parse(name: Literal['Urgency'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Urgency: ...
@overload
def parse(name: Literal['Request'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.AnyRequest: ...
@overload
def parse(name: Literal['Requests'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Requests: ...
@overload
def parse(name: str, reply: object, *, repair: bool = ..., profile: str = ...) -> Any: ...
def parse(name: str, reply: object, *, repair: bool = False, profile: str = "direct") -> Any:
    """What an agent returned, or a value of a type, as its class. Raises ContractError."""
    return _built(name, _checked(name, reply, repair=repair, profile=profile))


@overload  # type: ignore[performance-limit, unused-ignore]
def project(type_name: Literal['Request'], value: object) -> models.AnyRequest: ...
@overload
def project(type_name: Literal['Requests'], value: object) -> models.Requests: ...
@overload
def project(type_name: str, value: object) -> Any: ...
def project(type_name: str, value: object) -> Any:
    """The value with only the fields that the type declares. Raises ContractError."""
    if isinstance(value, str):
        with suppress(ParseError):  # the checker then says that a text is no record
            value = decode(value)
    return _built(type_name, records.project(contract(type_name), to_json(value)))


def merge(replies: Mapping[str, object]) -> list[models.AnyRequest]:
    """From each agent's reply, the records that have injected fields, stamped with its name."""
    checked = {agent: _reply(agent, reply, at=agent) for agent, reply in replies.items()}
    return [_built(record, value) for record, value in records.merge(TABLES, checked)]


def render(value: object, name: str | None = None) -> str:
    """A document as markdown. Anything but an instance needs the `name` of its type or agent."""
    if name is None:
        if not isinstance(value, Model):
            raise TypeError("render takes an instance, or a value and its type: render(value, name)")
        name = value.__contract__
    if "document" not in (contract(name).record or {}):
        raise ValueError(f"{quoted(name)} is not a document; give the record a `document` in the registry")
    markdown = import_module("._runtime.markdown", __package__)  # only there with documents
    return str(markdown.render_document(contract(name), _checked(name, value)))


def next_step(loop: str, history: Iterable[tuple[str, object]]) -> Step:
    """What to do after these replies, oldest first. Those of agents outside the loop are passed over."""
    if loop not in TABLES["loops"]:
        raise LookupError(unknown("loop", loop, TABLES["loops"]))
    table = TABLES["loops"][loop]
    outsiders = TABLES["agents"].keys() - {*table["workers"], *table["reviewers"]}
    checked = (
        (agent, {} if agent in outsiders else _reply(agent, reply, at=index))
        for index, (agent, reply) in enumerate(history)
    )
    return loops.next_step(table, checked)


def schema_for(name: str, profile: str = "direct") -> dict[str, Any]:
    """The JSON Schema of what an agent returns, or of a type. It is yours to change."""
    from ._catalog import CATALOG

    return catalog.unpack_schema(CATALOG, name, profile)


def output_block(agent: str, profile: str = "direct") -> str:
    """The part of an agent's prompt that says what to return."""
    from ._catalog import CATALOG

    return catalog.unpack_block(CATALOG, agent, profile)


def _checked(name: str, value: object, *, repair: bool = False, profile: str = "direct") -> Any:
    verdict = replies.judge(contract(name), to_json(value), repair=repair, profile=profile, quality=False)
    if not verdict.ok:
        raise ContractError(verdict.errors)
    return verdict.value


def _reply(agent: str, reply: object, at: str | int) -> Any:
    """One of several replies, whose faults say which."""
    if agent not in TABLES["agents"]:
        raise LookupError(unknown("agent", agent, TABLES["agents"]))
    try:
        return _checked(agent, reply)
    except ContractError as error:
        raise ContractError([_under(at, agent, fault) for fault in error.errors]) from None


def _under(step: str | int, agent: str, fault: Fault) -> Fault:
    return {**fault, "path": pointer((step,)) + fault["path"], "message": f"{agent}: {fault['message']}"}


def _built(name: str, checked: object) -> Any:
    return _adapter(name).validate_python(checked, context=CHECKED)


@cache
def _adapter(name: str) -> TypeAdapter[Any]:
    return TypeAdapter(_CLASSES[name])

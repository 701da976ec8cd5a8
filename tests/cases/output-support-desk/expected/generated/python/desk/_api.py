# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
"""The package's functions. `_api.pyi` says which class each name gives."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

from ._runtime import unpack_block, unpack_schema
from ._runtime import Contract
from ._runtime import ParseError, decode
from ._runtime import ContractError, Fault
from ._runtime import pointer
from ._runtime import encoding_of
from ._runtime import merge as _merge, project as _project
from ._runtime import judge, judge_passed_on
from ._runtime import Step
from ._runtime import quoted, unknown
from ._tables import TABLES
from ._values import Instance, Result, builder, class_for, contract, to_json


def parse(name: str, reply: object, *, repair: bool = False, profile: str = "direct", strict: bool = False) -> Any:
    """What an agent returned, or a value of a type, as its class. Raises ContractError.

    `repair` mends slips that cannot change the meaning. `profile` is the one whose schema the model was
    given. With `strict`, a warning is an error too.
    """
    own = contract(name)
    if isinstance(reply, Instance):  # it is in no profile's form, and has no `result` around it
        own, profile = own if isinstance(reply, Result) else own.unwrapped, "direct"
    verdict = judge(own, to_json(reply), repair=repair, profile=profile, quality=strict)
    if faults := verdict.errors or (verdict.warnings if strict else []):
        raise ContractError(faults)
    return _built(own, verdict.value)


def ask(
    name: str,
    call: Callable[[str | None], object],
    *,
    max_retries: int = 2,
    repair: bool = False,
    profile: str = "direct",
    strict: bool = False,
) -> Any:
    """The first valid reply from `call`, which gets None and then the faults of its last reply.

    It takes the options of `parse`, and raises the ContractError of the last try.
    """
    read, feedback = _reader(name, max_retries, repair, profile, strict), None
    for _ in range(max_retries):
        reply = call(feedback)
        try:
            return read(reply)
        except ContractError as error:
            feedback = error.retry_prompt()
    return read(call(feedback))


async def ask_async(
    name: str,
    call: Callable[[str | None], Awaitable[object]],
    *,
    max_retries: int = 2,
    repair: bool = False,
    profile: str = "direct",
    strict: bool = False,
) -> Any:
    """As `ask`, for a `call` that must be awaited."""
    read, feedback = _reader(name, max_retries, repair, profile, strict), None
    for _ in range(max_retries):
        reply = await call(feedback)
        try:
            return read(reply)
        except ContractError as error:
            feedback = error.retry_prompt()
    return read(await call(feedback))


@cache
def output_type(name: str, profile: str = "direct", *, repair: bool = False, strict: bool = False) -> Any:
    """A class to give to a framework. Its JSON Schema is the profile's, and it validates with `parse`."""
    from ._output_types import output_class

    own, schema = contract(name), schema_for(name, profile)
    if not own.record:
        raise ValueError(f"a framework needs an object, and {quoted(name)} is none; name an agent that returns it")

    def parsed(reply: object) -> Any:
        value = parse(name, reply, repair=repair, profile=profile, strict=strict)
        return Result(result=value) if own.is_wrapped else value

    if own.is_wrapped:
        return output_class(Result, "".join(filter(str.isalnum, name.title())) + "Reply", schema, parsed)
    base = class_for(own.root["name"], None, name)
    return output_class(base, base.__name__, schema, parsed)


def project(type_name: str, value: object) -> Any:
    """The value with only the fields that the type declares. Raises ContractError."""
    if isinstance(value, str):
        with suppress(ParseError):  # the checker then says that a text is no record
            value = decode(value)
    return _built(contract(type_name), _project(contract(type_name), to_json(value)))


def merge(replies: Mapping[str, object]) -> list[Any]:
    """From each agent's reply, the records that have a field for their sender, with its name in it."""
    checked = {agent: _reply(agent, reply, at=agent) for agent, reply in replies.items()}
    return [_built(contract(record), value) for record, value in _merge(TABLES, checked)]


def render(value: object, name: str | None = None) -> str:
    """A document as markdown. Anything but an instance needs the `name` of its type or agent."""
    if not (name := name or getattr(value, "__record__", None)):
        raise TypeError("render needs to know the type of this value; call render(value, name)")
    own = contract(name)
    raise ValueError(f"{quoted(own.name)} is not a document; give the record a `document` in the registry")


def next_step(loop: str, history: Iterable[tuple[str, object]]) -> Step:
    """What to do after these replies, oldest first. Those of agents outside the loop are passed over."""
    raise LookupError(unknown("loop", loop, ()))


def schema_for(name: str, profile: str = "direct") -> dict[str, Any]:
    """The JSON Schema of what an agent returns, or of a type. It is yours to change."""
    from ._catalog import CATALOG

    return unpack_schema(CATALOG, name, profile)


def output_block(agent: str, profile: str = "direct") -> str:
    """The part of an agent's prompt that says what to return."""
    from ._catalog import CATALOG

    return unpack_block(CATALOG, agent, profile)


def _reader(name: str, max_retries: int, repair: bool, profile: str, strict: bool) -> Callable[[object], Any]:
    """A mistake of the caller's is told before a model is paid for."""
    contract(name)
    encoding_of(profile)
    if max_retries < 0:
        raise ValueError(f"max_retries is {max_retries}; use 0 to call only once")
    return lambda reply: parse(name, reply, repair=repair, profile=profile, strict=strict)


def _built(own: Contract, checked: object) -> Any:
    return builder(own).build(own.unwrapped.root, checked, {})


def _passed_on(name: str, reply: object) -> Any:
    """A reply as it was sent or as `parse` gave it. The user's code may have set its own fields since."""
    verdict = judge_passed_on(contract(name, "code"), to_json(reply))
    if not verdict.ok:
        raise ContractError(verdict.errors)
    return verdict.value


def _reply(agent: str, reply: object, at: str | int) -> Any:
    """One of several replies, whose faults say which."""
    if agent not in TABLES["replies"]:
        raise LookupError(unknown("agent", agent, TABLES["replies"]))
    try:
        return _passed_on(agent, reply)
    except ContractError as error:
        raise ContractError([_under(at, agent, fault) for fault in error.errors]) from None


def _under(step: str | int, agent: str, fault: Fault) -> Fault:
    return {**fault, "path": pointer((step,)) + fault["path"], "message": f"{agent}: {fault['message']}"}

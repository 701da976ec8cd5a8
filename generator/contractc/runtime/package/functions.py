"""The work behind the package's functions, whose signatures and docstrings are in its `_api.py`."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from ..catalog import unpack_block
from ..core.contract import Contract
from ..core.faults import ContractError, Fault
from ..core.pointers import pointer
from ..core.profiles import encoding_of
from ..core.tables import Catalog, Tables
from ..core.wording import quoted, unknown
from ..json.decoding import ParseError, decode
from ..log import Attempt, log_attempt, log_folder
from ..loops import next_step
from ..partial.drafts import refuse_partial
from ..records import merge, project
from ..replies import Verdict, judge, judge_passed_on
from ..step import Step
from .prompts import Prompts
from .values import Builder, json_copy


class ParseOptions(NamedTuple):
    profile: str
    repair: bool
    strict: bool


class Package:
    """One registry's contracts. It gives plain values, as `style: stdlib` does."""

    def __init__(self, tables: Tables, catalog: Callable[[], Catalog], prompts: Prompts) -> None:
        self.tables = tables
        self.catalog = catalog
        self._prompts = prompts
        self.contract = cache(self._contract)
        self.builder = cache(self.new_builder)

    def _contract(self, name: str, *admits: str) -> Contract:
        """Gives the contract of a name. `admits` has the kinds of injected field that a reply may hold."""
        return Contract(self.tables, name, admits=admits)

    def new_builder(self, contract: Contract) -> Builder:
        return Builder(contract)

    def to_json(self, value: object) -> Any:
        """Gives a copy in JSON's types of what a caller passed, which may not be a draft."""
        refuse_partial(value)
        return json_copy(value, self.one_level_as_json)

    def one_level_as_json(self, value: Any) -> Any:
        return value

    def contract_for(self, name: Any) -> Contract:
        """Gives the contract for the `name` of `parse` or `ask`."""
        return self.contract(name)

    def parse(self, name: Any, reply: object, options: ParseOptions) -> Any:
        contract = self.contract_for(name)
        return self.built(contract, accepted_value(self.verdict(contract, reply, options), options))

    def verdict(self, contract: Contract, reply: object, options: ParseOptions, **more: Any) -> Verdict:
        profile, repair, strict = options
        return judge(contract, self.to_json(reply), repair=repair, profile=profile, quality=strict, **more)

    def built(self, contract: Contract, checked: object) -> Any:
        return self.builder(contract).build(contract.unwrapped.root, checked, {})

    def project(self, type_name: str, value: object) -> Any:
        if isinstance(value, str):
            with suppress(ParseError):  # the checker then says that a text is no record
                value = decode(value)
        contract = self.contract(type_name)
        return self.built(contract, project(contract, self.to_json(value)))

    def merge(self, replies: Mapping[str, object]) -> list[Any]:
        checked = {agent: self._one_reply(agent, reply, at=agent) for agent, reply in replies.items()}
        return [self.built(self.contract(record), value) for record, value in merge(self.tables, checked)]

    def render(self, value: object, name: str | None) -> str:
        if not (name := name or getattr(value, "__record__", None)):
            raise TypeError("render needs to know the type of this value; call render(value, name)")
        contract = self.contract(name)
        if "document" not in contract.root:
            raise ValueError(
                f"{quoted(name)} is not a document; give the record a `document` in the registry"
            )
        # By name, because only a registry with documents gets this file.
        markdown = import_module(".markdown", __package__)
        return str(markdown.render_document(contract, self._passed_on(name, value)))

    def next_step(self, loop: str, history: Iterable[tuple[str, object]]) -> Step:
        if loop not in self.tables["loops"]:
            raise LookupError(unknown("loop", loop, self.tables["loops"]))
        table = self.tables["loops"][loop]
        everyone = {*self.tables["agents"], *self.tables["replies"]}
        outsiders = everyone - {*table["workers"], *table["reviewers"]}
        checked = (
            (agent, {} if agent in outsiders else self._one_reply(agent, reply, at=index))
            for index, (agent, reply) in enumerate(history)
        )
        return next_step(table, checked)

    def logged_name(self, name: Any) -> str:
        return str(name)

    def logged_prompt(self, agent: str, profile: str) -> str:
        """Gives as much of an agent's prompt as the package holds, by which the log tells versions apart."""
        try:
            parts = (self._prompts or {}).get(agent.partition(".")[0], [])
            return "".join(map(str, parts)) + unpack_block(self.catalog(), agent, profile)
        except LookupError:  # it is a type, or the profile was not generated
            return ""

    def _passed_on(self, name: str, reply: object) -> Any:
        """Gives the value of a reply as it was sent or parsed. It may hold `injected: code` fields."""
        verdict = judge_passed_on(self.contract(name, "code"), self.to_json(reply))
        if not verdict.ok:
            raise ContractError(verdict.errors)
        return verdict.value

    def _one_reply(self, agent: str, reply: object, at: str | int) -> Any:
        """Gives the value of one of several replies, or raises faults that say which it is."""
        if agent not in self.tables["replies"]:
            raise LookupError(unknown("agent", agent, self.tables["replies"]))
        try:
            return self._passed_on(agent, reply)
        except ContractError as error:
            faults: list[Fault] = [
                {**fault, "path": pointer((at,)) + fault["path"], "message": f"{agent}: {fault['message']}"}
                for fault in error.errors
            ]
            raise ContractError(faults) from None


def accepted_value(verdict: Verdict, options: ParseOptions) -> Any:
    """Gives the verdict's value, or raises ContractError."""
    if faults := verdict.errors or (verdict.warnings if options.strict else []):
        raise ContractError(faults)
    return verdict.value


class Conversation:
    """One run of `ask`. It raises for a mistake of the caller's before a model is paid for."""

    def __init__(self, package: Package, name: Any, max_retries: int, options: ParseOptions) -> None:
        self._contract = package.contract_for(name)
        encoding_of(options.profile)
        if max_retries < 0:
            raise ValueError(f"max_retries is {max_retries}; use 0 to call only once")
        self._package, self._name, self._max_retries, self._options = package, name, max_retries, options
        self._replies = 0
        self._value: Any = None

    def run(self, call: Callable[[str | None], object]) -> Any:
        feedback = None
        while feedback := self._feedback_on(call(feedback)):
            pass
        return self._value

    async def run_async(self, call: Callable[[str | None], Awaitable[object]]) -> Any:
        feedback = None
        while feedback := self._feedback_on(await call(feedback)):
            pass
        return self._value

    def _feedback_on(self, reply: object) -> str | None:
        """Gives what to send back, or None for a valid reply. Raises ContractError for the last bad one."""
        if isinstance(reply, Awaitable):
            raise TypeError("`call` gave an awaitable and no reply; use `ask_async`, or await it in `call`")
        self._replies += 1
        # SDKs give None for a refusal, which asking again does not mend.
        is_last = self._replies > self._max_retries or reply is None
        try:
            self._value = self._package.parse(self._name, reply, self._options)
        except ContractError as error:
            self._log(error.errors, is_last)
            if is_last:
                raise
            return error.retry_prompt()
        self._log([], is_last)
        return None

    def _log(self, faults: list[Fault], is_last: bool) -> None:
        if folder := log_folder():
            agent = self._package.logged_name(self._name)
            prompt = self._package.logged_prompt(agent, self._options.profile)
            attempt = Attempt("python", agent, prompt, self._replies, is_last, self._contract, faults, None)
            log_attempt(folder, attempt)

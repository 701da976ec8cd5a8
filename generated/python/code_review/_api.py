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
    'bug-detector': models.BugDetectorFindings,
    'security-reviewer': models.SecurityReviewerFindings,
    'cross-file-impact': models.CrossFileImpactFindings,
    'test-analyzer': models.TestAnalyzerFindings,
    'conventions-and-intent': models.ConventionsAndIntentFindings,
    'type-design-analyzer': models.TypeDesignAnalyzerFindings,
    'code-simplifier': models.CodeSimplifierFindings,
    'challenger': models.ChallengeResult,
    'developer': models.CompletionReport,
    'researcher': models.CompletionReport,
    'reviewer': models.ReviewVerdict,
    'Severity': models.Severity,
    'Finding': models.AnyFinding,
    'Findings': models.Findings,
    'ChallengeInput': models.ChallengeInput,
    'ChallengeResult': models.ChallengeResult,
    'DelegationContext': models.DelegationContext,
    'Delegation': models.Delegation,
    'WorkStatus': models.WorkStatus,
    'FileAction': models.FileAction,
    'FileChange': models.FileChange,
    'Decision': models.Decision,
    'Blocker': models.Blocker,
    'CompletionReport': models.CompletionReport,
    'ReviewStatus': models.ReviewStatus,
    'ReviewedFile': models.ReviewedFile,
    'Issue': models.Issue,
    'ReviewVerdict': models.ReviewVerdict,
}


@overload  # type: ignore[performance-limit, unused-ignore]
def parse(name: Literal['bug-detector'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.BugDetectorFindings: ...
@overload
def parse(name: Literal['security-reviewer'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.SecurityReviewerFindings: ...
@overload
def parse(name: Literal['cross-file-impact'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.CrossFileImpactFindings: ...
@overload
def parse(name: Literal['test-analyzer'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.TestAnalyzerFindings: ...
@overload
def parse(name: Literal['conventions-and-intent'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ConventionsAndIntentFindings: ...
@overload
def parse(name: Literal['type-design-analyzer'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.TypeDesignAnalyzerFindings: ...
@overload
def parse(name: Literal['code-simplifier'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.CodeSimplifierFindings: ...
@overload
def parse(name: Literal['challenger'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ChallengeResult: ...
@overload
def parse(name: Literal['developer'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.CompletionReport: ...
@overload
def parse(name: Literal['researcher'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.CompletionReport: ...
@overload
def parse(name: Literal['reviewer'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ReviewVerdict: ...
@overload
def parse(name: Literal['Severity'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Severity: ...
@overload
def parse(name: Literal['Finding'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.AnyFinding: ...
@overload
def parse(name: Literal['Findings'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Findings: ...
@overload
def parse(name: Literal['ChallengeInput'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ChallengeInput: ...
@overload
def parse(name: Literal['ChallengeResult'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ChallengeResult: ...
@overload
def parse(name: Literal['DelegationContext'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.DelegationContext: ...
@overload
def parse(name: Literal['Delegation'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Delegation: ...
@overload
def parse(name: Literal['WorkStatus'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.WorkStatus: ...
@overload
def parse(name: Literal['FileAction'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.FileAction: ...
@overload
def parse(name: Literal['FileChange'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.FileChange: ...
@overload
def parse(name: Literal['Decision'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Decision: ...
@overload
def parse(name: Literal['Blocker'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Blocker: ...
@overload
def parse(name: Literal['CompletionReport'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.CompletionReport: ...
@overload
def parse(name: Literal['ReviewStatus'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ReviewStatus: ...
@overload
def parse(name: Literal['ReviewedFile'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ReviewedFile: ...
@overload
def parse(name: Literal['Issue'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.Issue: ...
@overload
def parse(name: Literal['ReviewVerdict'], reply: object, *, repair: bool = ..., profile: str = ...) -> models.ReviewVerdict: ...
@overload
def parse(name: str, reply: object, *, repair: bool = ..., profile: str = ...) -> Any: ...
def parse(name: str, reply: object, *, repair: bool = False, profile: str = "direct") -> Any:
    """What an agent returned, or a value of a type, as its class. Raises ContractError."""
    return _built(name, _checked(name, reply, repair=repair, profile=profile))


@overload  # type: ignore[performance-limit, unused-ignore]
def project(type_name: Literal['Finding'], value: object) -> models.AnyFinding: ...
@overload
def project(type_name: Literal['Findings'], value: object) -> models.Findings: ...
@overload
def project(type_name: Literal['ChallengeInput'], value: object) -> models.ChallengeInput: ...
@overload
def project(type_name: Literal['ChallengeResult'], value: object) -> models.ChallengeResult: ...
@overload
def project(type_name: Literal['DelegationContext'], value: object) -> models.DelegationContext: ...
@overload
def project(type_name: Literal['Delegation'], value: object) -> models.Delegation: ...
@overload
def project(type_name: Literal['FileChange'], value: object) -> models.FileChange: ...
@overload
def project(type_name: Literal['Decision'], value: object) -> models.Decision: ...
@overload
def project(type_name: Literal['Blocker'], value: object) -> models.Blocker: ...
@overload
def project(type_name: Literal['CompletionReport'], value: object) -> models.CompletionReport: ...
@overload
def project(type_name: Literal['ReviewedFile'], value: object) -> models.ReviewedFile: ...
@overload
def project(type_name: Literal['Issue'], value: object) -> models.Issue: ...
@overload
def project(type_name: Literal['ReviewVerdict'], value: object) -> models.ReviewVerdict: ...
@overload
def project(type_name: str, value: object) -> Any: ...
def project(type_name: str, value: object) -> Any:
    """The value with only the fields that the type declares. Raises ContractError."""
    if isinstance(value, str):
        with suppress(ParseError):  # the checker then says that a text is no record
            value = decode(value)
    return _built(type_name, records.project(contract(type_name), to_json(value)))


def merge(replies: Mapping[str, object]) -> list[models.AnyFinding]:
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

# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
import json
import os
import re
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Required, TypeAlias, TypedDict
from urllib.parse import quote, unquote
from . import Contract, ContractError, Fault, Tables, Use, judge, judge_value


# hook.session_state -----------------------------------------------------------------------------------------
# What the hook remembers between calls, each of which is a process of its own.


Topic: TypeAlias = Literal[
    "agent",  # whose run it is
    "running",  # the same, until the run returns
    "first_prompt",  # what a run was asked, before the hook added the faults to mend
    "failures",  # how many of its replies broke the contract
    "delivered",  # which agent has replied through a tool
    "flag",  # what its orchestrator has to be told
]
# Importing `tempfile` would take a tenth of a whole call.
_TEMPORARY = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"


class SessionState:
    """One session's notes on its agent runs. Each is a small file, so parallel runs need no lock."""

    def __init__(self, session: str) -> None:
        # Without a session they last for this call only, or every later call would inherit them.
        self.are_kept = bool(session)
        self._unkept: dict[Topic, str] = {}
        # Several plugins, or two copies of one, may hear the same events.
        this_copy = zlib.crc32(bytes(Path(__file__)))
        self._folder = Path(_TEMPORARY, f"contractc-{this_copy:08x}-{quote(session, safe='')}")

    def read(self, topic: Topic, run: str) -> str:
        if not self.are_kept:
            return self._unkept.get(topic, "")
        try:
            return self._file(topic, run).read_bytes().decode()
        except FileNotFoundError:
            return ""

    def write(self, topic: Topic, run: str, text: str) -> None:
        if not self.are_kept:
            self._unkept[topic] = text
            return
        self._folder.mkdir(mode=0o700, exist_ok=True)
        self._file(topic, run).write_bytes(text.encode(errors="replace"))

    def take(self, topic: Topic, run: str) -> str:
        text = self.read(topic, run)
        self._unkept.pop(topic, None)
        self._file(topic, run).unlink(missing_ok=True)
        return text

    def count(self, topic: Topic, run: str) -> int:
        return int(self.read(topic, run) or 0)

    def tally(self, topic: Topic, run: str) -> None:
        self.write(topic, run, str(self.count(topic, run) + 1))

    def runs_with(self, topic: Topic) -> list[str]:
        return sorted(unquote(file.name.partition(".")[2]) for file in self._folder.glob(f"{topic}.*"))

    def _file(self, topic: Topic, run: str) -> Path:
        return self._folder / f"{topic}.{quote(run, safe='')}"


# hook.enforcer ----------------------------------------------------------------------------------------------
# What every host's hook decides: whether a delegation starts, and what becomes of a reply.


Event: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = dict[str, Any] | None  # None lets the event pass untouched


class AgentSettings(TypedDict, total=False):
    name: Required[str]  # in the registry
    receives: list[str]  # a title for each type that the tables let it receive, if the host shows prompts
    callees: list[str]  # the only agents that it may delegate to
    # Patterns, where the host cannot restrict tools itself:
    tools: list[str]
    barred_tools: list[str]


class Settings(TypedDict):
    host: str
    max_retries: int
    agents: dict[str, AgentSettings]  # by what the host calls them
    templates: dict[str, str]  # for each of those titles, how to write one


class Enforcer:
    """Agents go by the host's names here. One that is not ours, or has no contract, is never held up.

    Most events need no contract read, so the checker is imported only by those that do.
    """

    def __init__(self, tables: Tables, settings: Settings, session: str) -> None:
        self.tables = tables
        self.settings = settings
        self.notes = SessionState(session)

    def agent(self, agent: str) -> AgentSettings:
        return self.settings["agents"].get(agent, {"name": ""})

    def reply_contracts(self, agent: str) -> list[str]:
        return self.tables["agents"].get(self.agent(agent)["name"], {}).get("returns", [])

    def why_not_call(self, caller: str, callee: str) -> str | None:
        allowed = self.agent(caller).get("callees")
        if allowed is None or callee in allowed:
            return None
        return f"Nothing was sent: {caller} may delegate only to {', '.join(allowed)}."

    def why_not_send(self, callee: str, prompt: str, *, is_follow_up: bool = False) -> str | None:
        """A prompt that breaks its contract is refused, however often it is tried."""
        if "receives" not in (agent := self.agent(callee)):
            return None

        types = self.tables["agents"][agent["name"]]["receives"]
        if not (faults := prompt_faults(self.tables, types, prompt, is_follow_up=is_follow_up)):
            return None
        nearest, why = faults
        titles = agent["receives"]
        choices = " or ".join(dict.fromkeys([titles[nearest], *titles]))
        opening = f"Nothing was sent to {agent['name']}, whose prompt must be a valid {choices}:"
        return f"{opening}\n{why}\n\n{self.settings['templates'][titles[nearest]]}"

    def why_retry(self, agent: str, run: str, reply: object, *, is_retry: bool = False) -> str | None:
        """What to send back, or None to let the reply through: valid, or flagged as the retries are spent."""
        if not (contracts := self.reply_contracts(agent)):
            return None
        # Flagged until it proves valid, since this process may fail or the host stop asking.
        self.raise_flag(agent, run, "could not be checked against its contract.")

        if not (error := reply_error(self.tables, contracts, reply)):
            self.close(run)
            return None
        self.raise_flag(agent, run, f"breaks its contract, so do not rely on it:\n{error}")
        self.notes.tally("failures", run)
        # With no count to go by, one retry is all that can be told from none.
        is_spent = self.is_out_of_retries(run) or (is_retry and not self.notes.are_kept)
        return None if is_spent else error.retry_prompt()

    def is_out_of_retries(self, run: str) -> bool:
        return self.notes.count("failures", run) > self.settings["max_retries"]

    def raise_flag(self, agent: str, run: str, what_is_wrong: str) -> None:
        if self.reply_contracts(agent):
            name = self.agent(agent)["name"]
            self.notes.write("flag", run, f"UNVERIFIED: the reply of {name} ({run}) {what_is_wrong}")

    def flag(self, run: str) -> str:
        return self.notes.read("flag", run)

    def close(self, run: str) -> str:
        """Gives the run's flag, if it has one. Should the agent be resumed, it has all its retries again."""
        self.notes.take("failures", run)
        return self.notes.take("flag", run)

    def close_ended(self, named_in: str = "") -> str:
        """The flags of the runs that have no retry left, and of those that a text names."""
        flagged = self.notes.runs_with("flag")
        return "\n\n".join(
            self.close(run) for run in flagged if run in named_in or self.is_out_of_retries(run)
        )


# hook.answers -----------------------------------------------------------------------------------------------
# Answers in Claude Code's format, which the other hosts have taken over in part.


_MOST_CHARACTERS = 9_500  # Claude Code takes 10,000 from a hook


def deny(reason: str | None) -> Answer:
    """Stops a tool call, and gives the model the reason in place of a result."""
    if not reason:
        return None
    decision = {"permissionDecision": "deny", "permissionDecisionReason": reason[:_MOST_CHARACTERS]}
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **decision}}


def send_back(reason: str | None) -> Answer:
    return {"decision": "block", "reason": reason[:_MOST_CHARACTERS]} if reason else None


def tell_user(text: str) -> Answer:
    return {"systemMessage": text[:_MOST_CHARACTERS]} if text else None


def tell_model(event_name: str, text: str) -> Answer:
    output = {"hookEventName": event_name, "additionalContext": text[:_MOST_CHARACTERS]}
    return {"hookSpecificOutput": output} if text else None


# hook.claude ------------------------------------------------------------------------------------------------
# Claude Code's events.
#
# No hook on a subagent can speak to its orchestrator, so a flag waits for the event that brings the reply.


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    enforcer = Enforcer(tables, settings, event.get("session_id", ""))
    agent, arguments = event.get("agent_type", ""), event.get("tool_input", {})
    # An agent that runs as the main thread has no id, and its run is one prompt long.
    run = event.get("agent_id") or event.get("prompt_id") or agent
    response = event["tool_response"] if isinstance(event.get("tool_response"), dict) else {}
    has_contract = bool(enforcer.reply_contracts(agent))
    match event.get("hook_event_name"), event.get("tool_name"):
        case "PreToolUse", "Agent" | "Task":
            return _before_delegation(enforcer, agent, arguments)
        case "PreToolUse", "SendMessage":
            callee = enforcer.notes.read("agent", _folded(arguments.get("to", "")))
            return deny(enforcer.why_not_send(callee, arguments.get("message", ""), is_follow_up=True))
        case "SubagentStart", _:
            # A run that `maxTurns` ends on a tool call has no SubagentStop.
            enforcer.raise_flag(agent, run, "was never checked, as the run ended early.")
        case "PreToolUse", "StructuredOutput" if has_contract:
            if reason := enforcer.why_retry(agent, run, arguments):
                return deny(reason)
            enforcer.notes.write("delivered", run, agent)
            return tell_user(enforcer.flag(run))
        case "PreToolUse", "SubagentHandback" if has_contract:
            reason = enforcer.why_retry(agent, run, arguments.get("message", ""))
            return deny(reason) or tell_user(enforcer.flag(run))
        case "PostToolUse", "SubagentHandback" if has_contract and response.get("success", True):
            # Only now, since the host may still refuse a hand-back that this hook has let pass.
            enforcer.notes.write("delivered", run, agent)
        case "SubagentStop", _ if has_contract:
            return _at_stop(enforcer, agent, run, event)
        case "PostToolUse", "Agent" | "Task" if "agentId" in response:
            _remember(enforcer, response["agentId"], _callee(enforcer, arguments))
            if response.get("status") == "completed":
                return tell_model("PostToolUse", enforcer.close(response["agentId"]))
        case "UserPromptSubmit", _:
            # A background run's reply arrives as a prompt that names the run. A workflow's result names none.
            return tell_model("UserPromptSubmit", enforcer.close_ended(event.get("prompt", "")))
    return None


def _before_delegation(enforcer: Enforcer, caller: str, arguments: Event) -> Answer:
    callee, prompt = _callee(enforcer, arguments), arguments.get("prompt", "")
    if reason := enforcer.why_not_call(caller, callee) or enforcer.why_not_send(callee, prompt):
        return deny(reason)
    if name := arguments.get("name"):
        _remember(enforcer, name, callee)
    return None


def _at_stop(enforcer: Enforcer, agent: str, run: str, event: Event) -> Answer:
    if enforcer.notes.take("delivered", run) == agent:
        return None  # the last message is only a goodbye
    is_retry = bool(event.get("stop_hook_active"))
    if not is_retry:
        enforcer.notes.take("failures", run)
    reply = event.get("last_assistant_message", "")  # left out when it is empty
    return send_back(enforcer.why_retry(agent, run, reply, is_retry=is_retry)) or tell_user(
        enforcer.flag(run)
    )


def _remember(enforcer: Enforcer, address: str, agent: str) -> None:
    """A follow-up is addressed to a run's id, or to the name that its delegation gave it."""
    if "receives" in enforcer.agent(agent):
        enforcer.notes.write("agent", _folded(address), agent)
    else:
        enforcer.notes.take("agent", _folded(address))  # a name may be given again


def _callee(enforcer: Enforcer, arguments: Event) -> str:
    """The host forgives case and separators. Copilot CLI runs these hooks too, and says `agent_type`."""
    asked: str = arguments.get("subagent_type") or arguments.get("agent_type") or ""
    agents = enforcer.settings["agents"]
    return (
        asked
        if asked in agents
        else next((name for name in agents if _folded(name) == _folded(asked)), asked)
    )


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()


# hook.verdicts ----------------------------------------------------------------------------------------------
# A prompt or a reply against an agent's contracts, one for each of its tasks. Meeting any is enough.


_FENCED = re.compile(r"(```+|~~~+)(?:json\w?)?\s(.*)\1", re.DOTALL | re.IGNORECASE)
_UNREAD = ("no_json", "no_document")
_NOT_ALONE: Fault = {
    "path": "",
    "code": "unreadable",
    "message": "send the JSON alone; text around it would tell the agent what its contract withholds",
}


def reply_error(tables: Tables, names: list[str], reply: object) -> ContractError | None:
    faults = min(
        (judge(Contract(tables, name), reply, quality=False).errors for name in names), key=_distance
    )
    return ContractError(faults) if faults else None


def prompt_faults(
    tables: Tables, types: list[Use], prompt: str, *, is_follow_up: bool
) -> tuple[int, ContractError] | None:
    """The index of the nearest type and how the prompt breaks it, unless it meets one."""
    contracts = [Contract.of_type(tables, type_) for type_ in types]
    # A JSON input is all that its agent may be told. A document only opens a conversation.
    if is_follow_up and any(map(_is_document, contracts)):
        return None
    found = (_faults_of_prompt(contract, prompt) for contract in contracts)
    nearest, faults = min(enumerate(found), key=lambda pair: _distance(pair[1]))
    return (nearest, ContractError(faults)) if faults else None


def _distance(faults: list[Fault]) -> tuple[bool, int]:
    """A text is nearer to a contract that it breaks than to one that it cannot be read as."""
    return any(fault["code"] in _UNREAD for fault in faults), len(faults)


def _faults_of_prompt(contract: Contract, prompt: str) -> list[Fault]:
    faults = judge(contract, prompt, quality=False).errors
    if faults or _is_document(contract):
        return faults
    fenced = _FENCED.fullmatch(prompt.strip())
    try:
        whole = json.loads(fenced[2] if fenced else prompt)
    except ValueError:
        return [_NOT_ALONE]
    # The value that was judged may have been found inside a larger one.
    return [] if judge_value(contract, whole).ok else [_NOT_ALONE]


def _is_document(contract: Contract) -> bool:
    return "document" in (contract.record or {})

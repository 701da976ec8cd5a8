"""What every host's hook decides: whether a delegation starts, and what becomes of a reply."""

from collections.abc import Mapping
from typing import Any, Required, TypeAlias, TypedDict

from ..core.tables import Tables
from .session_state import SessionState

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
        from .verdicts import prompt_faults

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
        from .verdicts import reply_error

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

"""What every host's hook decides: whether a delegation starts, and what becomes of a reply."""

import os
from contextlib import suppress

from ..core.contract import Contract
from ..core.faults import ContractError, Fault
from ..core.tables import Tables
from ..log import Attempt, log_attempt, log_folder
from .session_state import SessionState, require_temporary_folder
from .settings import AgentSettings, Settings, folder_holding
from .verdicts import nearest_verdict, prompt_faults
from .work import NotCompared, Work

_UNCHECKED: Fault = {"path": "", "code": "unchecked", "message": ""}


class Enforcer:
    """Agents go by the host's names here. One that is not ours, or has no contract, is never held up.

    A run goes through `begin`, then `why_retry` for each reply, and `close` when its orchestrator gets one.
    """

    def __init__(self, tables: Tables, settings: Settings, session: str, cwd: str, thread: str = "") -> None:
        """Opens the session's notes. With `thread`, the flags are kept apart for that one orchestrator."""
        self.tables, self.settings, self.cwd = tables, settings, cwd
        self.notes = SessionState(thread or session)
        self.work = Work(SessionState(session), is_on=settings.get("evidence", False))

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
        """Gives the refusal of a prompt that breaks its contract, however often it is tried."""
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

    def begin(self, agent: str, run: str) -> None:
        """Notes that a run starts or is resumed, and so has all its retries."""
        self.work.join(run)
        if self.agent(agent).get("lists_changes"):
            self.work.take_snapshot(run, self.cwd)
        if self.reply_contracts(agent):
            self.reset_retries(run)
            self.notes.take("ended", run)
            self.notes.write("unheard", run, agent)

    def reset_retries(self, run: str) -> None:
        """Starts the count again. Our own verdict is no reason to, since another hook may still block."""
        self.notes.take("attempts", run)

    def why_retry(self, agent: str, run: str, reply: object, *, is_retry: bool | None = None) -> str | None:
        """Gives what to send back, or None to let the reply through, valid or flagged.

        `is_retry` is the host's own word on whether a hook has sent this run back, if it has one.
        """
        if not self.reply_contracts(agent):
            self.work.leave(run)
            return None
        if is_retry is False:
            self.reset_retries(run)
        number = self.notes.tally("attempts", run)
        # With no count to go by, one retry is all that can be told from none.
        is_last = number > self.settings["max_retries"] or bool(is_retry and not self.notes.are_kept)
        contract, faults, flag = self._judge(agent, run, reply)
        is_last |= faults == [_UNCHECKED]
        self.notes.take("unheard", run)
        self.notes.write("flag", run, flag)
        self._log(agent, contract, faults, reply, number=number, is_last=is_last)
        if faults and not is_last:
            return ContractError(faults).retry_prompt()
        self.notes.write("ended", run)
        self.work.leave(run)
        return None

    def flag(self, run: str) -> str:
        return self.notes.read("flag", run)

    def close(self, run: str) -> str:
        """Gives what the run's orchestrator has to be told, once."""
        require_temporary_folder()
        self.work.leave(run)
        self.notes.take("ended", run)
        flag = self.notes.take("flag", run)
        if not (agent := self.notes.take("unheard", run)):
            return flag
        self._log(agent, self._any_contract(agent), [_UNCHECKED], "", number=1, is_last=True)
        return self._unverified(agent, run, "was never checked, as the run ended early.")

    def close_ended(self, named_in: str = "") -> str:
        """Gives the flags of the runs that get no more retries, and of those that a text names."""
        require_temporary_folder()
        open_runs = {*self.notes.runs_with("flag"), *self.notes.runs_with("unheard")}
        runs = {*self.notes.runs_with("ended"), *(run for run in open_runs if run in named_in)}
        return "\n\n".join(filter(None, map(self.close, sorted(runs))))

    def _judge(self, agent: str, run: str, reply: object) -> tuple[Contract, list[Fault], str]:
        """Gives the nearest contract, the reply's faults, and its flag should it be the last."""
        flag = ""
        try:
            contract, verdict = nearest_verdict(self.tables, self.reply_contracts(agent), reply)
            if verdict.ok and self.agent(agent).get("lists_changes"):
                verdict = self.work.compare(run, self.cwd, contract, verdict)
        except NotCompared as cause:
            files = f"the files that {self.agent(agent)['name']} ({run}) lists"
            flag = f"NOT COMPARED: its reply is valid, but {files} were not compared with git: {cause}."
        except Exception as error:
            what = f"could not be checked: {type(error).__name__}: {error}"
            return self._any_contract(agent), [_UNCHECKED], self._unverified(agent, run, what)
        if verdict.errors:
            what = f"breaks its contract, so do not rely on it:\n{ContractError(verdict.errors)}"
            flag = self._unverified(agent, run, what)
        return contract, verdict.errors, flag

    def _any_contract(self, agent: str) -> Contract:
        return Contract(self.tables, self.reply_contracts(agent)[0])

    def _unverified(self, agent: str, run: str, what_is_wrong: str) -> str:
        return f"UNVERIFIED: the reply of {self.agent(agent)['name']} ({run}) {what_is_wrong}"

    def _log(
        self, agent: str, contract: Contract, faults: list[Fault], reply: object, number: int, is_last: bool
    ) -> None:
        settings, project, prompt = self.settings, None, ""
        if "log" in settings:
            # An agent in a worktree of its own has that as its working folder.
            start = os.environ.get("CLAUDE_PROJECT_DIR") or self.cwd
            project = folder_holding(start, settings["registry"], ".git") or folder_holding(start, ".")
        if folder := log_folder(project):
            with suppress(OSError):
                file = settings["folder"] / self.agent(agent)["file"]
                prompt = file.read_text(encoding="utf-8", errors="replace")
            name = self.agent(agent)["name"]
            attempt = Attempt(settings["host"], name, prompt, number, is_last, contract, faults, reply)
            log_attempt(folder, attempt, keep_reply=settings.get("log", {}).get("replies", False))

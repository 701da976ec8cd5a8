# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# isort: skip_file
# ruff: noqa
import json
import os
import re
import time
import unicodedata
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Literal, NamedTuple, NotRequired, Required, TypeAlias, TypedDict
from urllib.parse import quote, unquote
from . import (
    Attempt,
    Contract,
    ContractError,
    Fault,
    LOG_VARIABLE,
    PendingFault,
    Steps,
    Tables,
    Use,
    Verdict,
    is_json_alone,
    judge,
    log_attempt,
    log_folder,
    quoted,
    shortlist,
    sole_fenced_block,
    walk,
)


# hook.settings ----------------------------------------------------------------------------------------------
# The shapes of what a hook reads and writes.


Event: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = dict[str, Any] | None  # None lets the event pass untouched


class AgentSettings(TypedDict, total=False):
    name: Required[str]  # in the registry
    file: str  # its prompt, from the script's folder, if its replies are checked
    receives: list[str]  # a title for each type that the tables let it receive, if the host shows prompts
    lists_changes: bool  # its replies are held against git
    callees: list[str]  # the only agents that it may delegate to
    # Patterns, where the host cannot restrict tools itself:
    tools: list[str]
    barred_tools: list[str]


class OtherHook(TypedDict):
    """The hook of a host that runs this one beside its own."""

    file: str  # from the project's top folder
    agents: list[str]


class CheckSettings(TypedDict):
    launcher: list[str]
    windows_launcher: list[str]
    events: dict[str, Event]  # a bad reply of some agents, by their names
    notes: list[str]  # what no trial can show


class Settings(TypedDict):
    folder: Path  # the script's own, which the script adds
    host: str
    registry: str  # the name of its file
    max_retries: int
    evidence: NotRequired[bool]
    log: NotRequired[dict[str, bool]]
    other_hooks: NotRequired[dict[str, OtherHook]]  # by host
    agents: dict[str, AgentSettings]  # by what the host calls them
    templates: dict[str, str]  # for each title in `receives`, how to write one
    check: CheckSettings


def folder_holding(start: str | Path, *paths: str) -> Path | None:
    """Gives the nearest folder, from `start` upwards, that holds one of the paths."""
    start = Path(start).absolute()
    return next((top for top in (start, *start.parents) for path in paths if (top / path).exists()), None)


# hook.session_state -----------------------------------------------------------------------------------------
# What the hook remembers between calls, each of which is a process of its own.


Topic: TypeAlias = Literal[
    "agent",  # whose run it is, for a follow-up
    "running",  # the same, until the run returns, where a reply does not name its agent
    "unheard",  # the same, until a reply has been judged
    "first_prompt",  # what a run was asked, before the hook added the faults to mend
    "attempts",  # how many of its replies have been judged
    "delivered",  # its reply came through a tool, and has been judged there
    "flag",  # what its orchestrator has to be told
    "ended",  # no retry will change that flag
    "snapshot",  # how the files were when it started
    "working",  # it may be changing files now
    "shared",  # somebody else may have changed files since it started
]
# Importing `tempfile` would take a tenth of a whole call.
TEMPORARY_FOLDER = os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"


class SessionState:
    """One session's notes on its agent runs. Each is a small file, so parallel runs need no lock."""

    def __init__(self, session: str) -> None:
        # Without a session they last for this call only, or every later call would inherit them.
        self.are_kept = bool(session)
        self._unkept: dict[Topic, str] = {}
        # Several hooks may hear the same events, and none may touch another's count.
        this_copy = zlib.crc32(bytes(Path(__file__)))
        self._folder = Path(TEMPORARY_FOLDER, f"contractc-{this_copy:08x}-{quote(session, safe='')}")

    def read(self, topic: Topic, run: str) -> str:
        if not self.are_kept:
            return self._unkept.get(topic, "")
        try:
            return self._file(topic, run).read_bytes().decode()
        except FileNotFoundError:
            return ""

    def write(self, topic: Topic, run: str, text: str = "yes") -> None:
        if not self.are_kept:
            self._unkept[topic] = text
            return
        self._folder.mkdir(mode=0o700, exist_ok=True)
        self._file(topic, run).write_bytes(text.encode(errors="replace"))

    def take(self, topic: Topic, run: str) -> str:
        """Gives a note and deletes it."""
        text = self.read(topic, run)
        self._unkept.pop(topic, None)
        self._file(topic, run).unlink(missing_ok=True)
        return text

    def tally(self, topic: Topic, run: str) -> int:
        """Adds one to a count, and gives the sum."""
        count = int(self.read(topic, run) or 0) + 1
        self.write(topic, run, str(count))
        return count

    def runs_with(self, topic: Topic) -> list[str]:
        return sorted(unquote(file.name.partition(".")[2]) for file in self._folder.glob(f"{topic}.*"))

    def _file(self, topic: Topic, run: str) -> Path:
        return self._folder / f"{topic}.{quote(run, safe='')}"


def require_temporary_folder() -> None:
    """Raises if no note can be written, since a missing flag then proves nothing."""
    if not os.access(TEMPORARY_FOLDER, os.W_OK):
        raise PermissionError(f"the temporary folder {TEMPORARY_FOLDER} cannot be written to")


# hook.answers -----------------------------------------------------------------------------------------------
# Answers in Claude Code's format, which the other hosts have taken over in part.


_MOST_CHARACTERS = 9_500  # Claude Code takes 10,000 from a hook


def deny(reason: str | None) -> Answer:
    """Gives the answer that stops a tool call, and shows the model the reason in place of a result."""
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


def put_above(reply: str, flag: str) -> Answer:
    """Gives the answer by which Copilot CLI passes a reply on with a flag above it."""
    return {"modifiedResponse": f"{flag}\n\n{reply}"} if flag else None


# hook.trial -------------------------------------------------------------------------------------------------
# Tries a hook on a bad reply, for `--check` and for `contractc doctor`.


_TRIAL_SECONDS = 120  # a launcher such as uv may have to install a Python first


def run_check(settings: Settings, script: Path) -> int:
    """Prints what the script does when its launcher starts it, and gives the exit code."""
    check = settings["check"]
    launcher = check["windows_launcher"] if os.name == "nt" else check["launcher"]
    # A launcher's path may start at the project, which is where a teammate runs this.
    os.environ.setdefault("CLAUDE_PROJECT_DIR", str(Path.cwd()))
    command = [*map(os.path.expandvars, launcher), str(script)]
    results = list(try_events(command, check["events"], Path.cwd(), {}))
    for is_ok, message in results:
        print(f"{'ok' if is_ok else 'problem':7}  {message}")
    for note in check["notes"]:
        print(f"note     {note}")
    return 0 if all(is_ok for is_ok, _ in results) else 1


def try_events(
    command: Sequence[str], events: Mapping[str, Event], cwd: Path, variables: Mapping[str, str]
) -> Iterator[tuple[bool, str]]:
    """Gives each trial's success and its result in words. `events` are by agent, or under "" for none."""
    for agent, event in events.items():
        if cause := _why_not_caught(command, event, cwd, variables, has_contract=bool(agent)):
            yield False, f"A bad reply of {agent} got through. {cause}" if agent else cause
            return
        yield True, f"The hook caught a bad reply of {agent}." if agent else "The hook runs."


def _why_not_caught(
    command: Sequence[str], event: Event, cwd: Path, variables: Mapping[str, str], *, has_contract: bool
) -> str | None:
    import subprocess
    import tempfile

    fix = "check `launcher` in the registry, and run `contractc generate`."
    try:
        with tempfile.TemporaryDirectory(dir=TEMPORARY_FOLDER) as notes:
            # The trial has its own notes and its own log, which shows how the hook judged.
            environment = {**os.environ, **variables, "TMPDIR": notes, LOG_VARIABLE: notes}
            done = subprocess.run(
                command,
                input=json.dumps({**event, "cwd": str(cwd)}),
                cwd=cwd,
                env=environment,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=_TRIAL_SECONDS,
            )
            logged = "".join(file.read_text(encoding="utf-8") for file in Path(notes).glob("*.jsonl"))
    except (OSError, subprocess.TimeoutExpired) as error:
        return f"The hook did not run ({error}); {fix}"
    if done.returncode:
        last_words = done.stderr.strip().rpartition("\n")[2] or f"exit code {done.returncode}"
        return f"The hook did not run ({last_words}); {fix}"
    try:
        said = dict(json.loads(done.stdout or "{}"))
    except (TypeError, ValueError):
        return f"The hook printed what no host can read ({done.stdout.splitlines()[0][:80]}); {fix}"
    is_caught = bool(said) and '"code"' in logged and '"unchecked"' not in logged
    if is_caught if has_contract else not said:
        return None
    return str(said.get("systemMessage") or f"The hook answered {json.dumps(said)}; {fix}")


# hook.evidence ----------------------------------------------------------------------------------------------
# Holds what a valid reply says about files against the tree and against git, for a hook and `validate`.


_RENAME = "`?([^`]{1,4096}?)`? (?:→|->) `?([^`]++)`?"


class Changes(NamedTuple):
    """How a folder differs from what it was. Paths start at that folder."""

    since: str  # in words for a message
    to_report: frozenset[str]  # created, modified, or a renamed file's new name
    deleted: frozenset[str]
    touched: frozenset[str]  # all that a reply may list, such as those and the old names of renamed files


class _Mention(NamedTuple):
    steps: Steps
    written: str
    path: str  # as git would write it


def changes_since(git: Callable[..., bytes], commit: str, since: str) -> Changes:
    """Gives the committed, staged, unstaged and untracked changes in the folder where `git` runs."""
    entries = names_in(git("diff", "--name-status", "-z", "-M", "--relative", commit, "--"))
    present = set(names_in(git("ls-files", "-z", "--others", "--exclude-standard")))
    deleted: set[str] = set()
    old_names: set[str] = set()
    for status in entries:
        if status.startswith("R"):
            old_names.add(next(entries))
        (deleted if status == "D" else present).add(next(entries))
    return Changes(since, frozenset(present), frozenset(deleted), frozenset(present | deleted | old_names))


def weigh(
    contract: Contract, verdict: Verdict, root: Path, changes: Changes | None = None, cwd: Path | None = None
) -> Verdict:
    """Gives the verdict with what the files show added. A changed file may also be named from `cwd`."""
    if not verdict.ok:
        return verdict
    root = root.resolve()
    mentions = list(_mentions(contract, verdict.value, root))
    if changes is None:
        return verdict.plus(warnings=shortlist(_misplaced(mentions, root, ())))
    changes = Changes(changes.since, *map(_composed, changes[1:]))
    for index, (steps, written, path) in enumerate(mentions):
        if cwd and path not in changes.touched:
            mentions[index] = _Mention(steps, written, _from_root(str(cwd.absolute() / written), root))
    errors, warnings = _compared(mentions, list(change_lists(contract, verdict.value)), changes)
    misplaced = _misplaced(mentions, root, changes.touched)
    return verdict.plus(shortlist(errors), shortlist(chain(misplaced, warnings)))


def mentioned_paths(contract: Contract, value: Any, root: Path) -> set[str]:
    return {mention.path for mention in _mentions(contract, value, root.resolve())}


def _mentions(contract: Contract, value: Any, root: Path) -> Iterator[_Mention]:
    """Gives every `format: path` value. One written as `old → new` mentions two files."""
    for steps, type_, text in walk(contract, value):
        if type_.get("format") == "path":
            rename = None if os.path.lexists(root / text) else re.fullmatch(_RENAME, text)
            for written in rename.groups() if rename else [text]:
                yield _Mention(steps, written, _from_root(written, root))


def _from_root(written: str, root: Path) -> str:
    """Gives the path as git would write it, which is with the links among its folders followed."""
    path = root / written
    real = _real_path(path.parent) / path.name
    return unicodedata.normalize("NFC", Path(os.path.relpath(real, root)).as_posix())


def _real_path(path: Path) -> Path:
    """Gives the path without links. The system is not asked about a path that no file can have."""
    text = str(path)
    return Path(os.path.normpath(text) if "\0" in text or len(text) > 4096 else os.path.realpath(text))


def _misplaced(
    mentions: Iterable[_Mention], root: Path, known_to_git: Collection[str]
) -> Iterator[PendingFault]:
    for steps, written, path in mentions:
        if not _real_path(root / written).is_relative_to(root):
            yield _file_fault("path_outside", f"{quoted(written)} leads outside the tree", steps)
        elif path not in known_to_git and not (written and os.path.lexists(root / written)):
            yield _file_fault(
                "path_missing", f"{quoted(written)} does not exist; give its path from the root", steps
            )


def change_lists(contract: Contract, value: Any) -> Iterator[Steps]:
    """Gives the place where each `changed_files` field is, or would be had it been sent."""
    for steps, type_, record in walk(contract, value):
        if type_["kind"] == "record":
            fields = contract.shape(type_, record).fields.values()
            yield from ((*steps, field.name) for field in fields if field.table.get("changed_files"))


def _compared(
    mentions: list[_Mention], lists: list[Steps], changes: Changes
) -> tuple[list[PendingFault], list[PendingFault]]:
    """Gives the errors and the warnings."""
    places = set(lists)
    # A claim is an item of such a list, or a field of an item.
    claims = [claim for claim in mentions if claim.steps[:-1] in places or claim.steps[:-2] in places]
    claimed = {claim.path for claim in claims}
    since = f"since {changes.since}"

    def unreported(code: str, paths: frozenset[str], verb: str) -> list[PendingFault]:
        at = lists[0] if lists else ()
        return [
            _file_fault(code, f"{quoted(path)} {verb} {since}; list it", at)
            for path in sorted(paths - claimed)
        ]

    def why_untouched(claim: _Mention) -> str:
        if any(path.startswith(f"{claim.path}/") for path in changes.touched):  # as `git status` shows it
            return f"{quoted(claim.written)} is a folder; list each changed file in it"
        return f"git shows no change to {quoted(claim.written)} {since}"

    untouched = [
        PendingFault("untouched_file", partial(why_untouched, claim), claim.steps)
        for claim in claims
        if claim.path not in changes.touched
    ]
    errors = [*untouched, *unreported("unreported_change", changes.to_report, "has changed")]
    return errors, unreported("unreported_deletion", changes.deleted, "has been deleted")


def _file_fault(code: str, message: str, steps: Steps) -> PendingFault:
    return PendingFault(code, lambda: message, steps)


def names_in(output: bytes) -> Iterator[str]:
    """Gives the names that git printed with `-z`, without the slash after a repository inside this one."""
    return (os.fsdecode(name).rstrip("/") for name in output.split(b"\0") if name)


def _composed(paths: Iterable[str]) -> frozenset[str]:
    """Gives the paths with é as one character, since a file system may store it as two."""
    return frozenset(unicodedata.normalize("NFC", path) for path in paths)


# hook.verdicts ----------------------------------------------------------------------------------------------
# Judges a prompt or a reply by an agent's contracts, one for each of its tasks. Meeting any is enough.


_UNREAD = ("no_json", "no_document")
_NOT_ALONE: Fault = {
    "path": "",
    "code": "unreadable",
    "message": "send the JSON alone; text around it would tell the agent what its contract withholds",
}


def nearest_verdict(tables: Tables, names: list[str], reply: object) -> tuple[Contract, Verdict]:
    """Gives the contract that the reply comes nearest to, and its verdict."""
    contracts = (Contract(tables, name) for name in names)
    judged = ((contract, judge(contract, reply, quality=False)) for contract in contracts)
    return min(judged, key=lambda pair: _distance(pair[1].errors))


def prompt_faults(
    tables: Tables, types: list[Use], prompt: str, *, is_follow_up: bool
) -> tuple[int, ContractError] | None:
    """Gives the index of the nearest type and how the prompt breaks it, unless it meets one."""
    contracts = [Contract.of_type(tables, type_) for type_ in types]
    # A JSON input is all that its agent may be told. A document only opens a conversation.
    if is_follow_up and any(map(_is_document, contracts)):
        return None
    found = (_faults_of_prompt(contract, prompt) for contract in contracts)
    nearest, faults = min(enumerate(found), key=lambda pair: _distance(pair[1]))
    return (nearest, ContractError(faults)) if faults else None


def _distance(faults: list[Fault]) -> tuple[bool, int]:
    """Gives a rank by which a text is nearer to a contract that it breaks than to one that cannot read it."""
    return any(fault["code"] in _UNREAD for fault in faults), len(faults)


def _faults_of_prompt(contract: Contract, prompt: str) -> list[Fault]:
    faults = judge(contract, prompt, quality=False).errors
    if faults or _is_document(contract):
        return faults
    block = sole_fenced_block(prompt)
    fence_words = prompt[: block.content.start].strip().strip("`~ ").lower() if block else ""
    return [] if is_json_alone(prompt) and fence_words in ("", "json", "jsonc", "json5") else [_NOT_ALONE]


def _is_document(contract: Contract) -> bool:
    return "document" in (contract.record or {})


# hook.work --------------------------------------------------------------------------------------------------
# Finds the files that changed while a run worked, and whether anybody else was at work meanwhile.


ORCHESTRATOR = "orchestrator"  # stands for the main agent, which has no run
_GIT_SECONDS = 5  # for one snapshot or comparison; Copilot CLI gives a hook 30
_MOST_BYTES_READ = 2**22  # a larger file is known by its size and time


class NotCompared(Exception):
    """The files cannot be compared. The message says why."""


class Work:
    def __init__(self, notes: SessionState, *, is_on: bool) -> None:
        self._notes = notes
        self._is_on = is_on

    def join(self, run: str) -> None:
        """Notes that a run may change files from now on. Of two that join at once, one sees the other."""
        if self._is_on:
            self._notes.write("working", run)
            working = self._notes.runs_with("working")
            for one in working if len(working) > 1 else ():
                self._notes.write("shared", one)

    def leave(self, run: str) -> None:
        """Notes that a run has stopped. Should it be resumed, its orchestrator has worked meanwhile."""
        if self._is_on and self._notes.take("working", run):
            self._notes.write("shared", run)

    def set_working(self, run: str, is_working: bool) -> None:
        (self.join if is_working else self.leave)(run)

    def forget(self, run: str) -> None:
        """Lets a new run take this one's name."""
        self._notes.take("snapshot", run)
        self._notes.take("shared", run)

    def take_snapshot(self, run: str, cwd: str) -> None:
        """Notes the commit and how the files differ from it, unless the run is only resumed."""
        if self._notes.read("snapshot", run) or not (root := folder_holding(cwd, ".git")):
            return
        tree, started = _Tree(root), time.time()
        try:
            commit = tree.head()
            files = {path: tree.fingerprint(path) for path in changes_since(tree.git, commit, "").touched}
            snapshot = {"root": str(root), "commit": commit, "time": started, "files": files}
        except NotCompared as cause:
            snapshot = {"failure": str(cause)}
        self._notes.write("snapshot", run, json.dumps(snapshot))

    def compare(self, run: str, cwd: str, contract: Contract, verdict: Verdict) -> Verdict:
        """Gives the verdict with what git shows of the run's work added. Raises NotCompared."""
        if not (root := folder_holding(cwd, ".git")) or not any(change_lists(contract, verdict.value)):
            return verdict
        snapshot = json.loads(self._notes.read("snapshot", run) or "{}")
        if snapshot.get("root") != str(root):
            raise NotCompared(snapshot.get("failure", "the hook did not see the agent start in this tree"))
        tree, before = _Tree(root), snapshot["files"]
        changes = changes_since(tree.git, snapshot["commit"], "the agent started")
        touched = changes.touched - before.keys()
        touched |= {path for path in before if tree.fingerprint(path) != before[path]}
        others = mentioned_paths(contract, verdict.value, root) - touched - before.keys()
        touched |= tree.hidden_and_newer(others, snapshot["time"])
        to_report = frozenset() if self._notes.read("shared", run) else changes.to_report & touched
        own = Changes(changes.since, to_report, frozenset(), touched)
        return weigh(contract, verdict, root, own, cwd=Path(cwd))


class _Tree:
    """A working tree that is only read. Its methods raise NotCompared if git fails or the time is up."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._deadline = time.monotonic() + _GIT_SECONDS

    def git(self, *arguments: str) -> bytes:
        import subprocess

        command = ["git", "--no-optional-locks", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(
                command, cwd=self._root, input=b"", capture_output=True, timeout=self._seconds_left()
            )
        except subprocess.TimeoutExpired:
            raise NotCompared(f"git took over {_GIT_SECONDS} seconds") from None
        except OSError as error:
            raise NotCompared(f"git did not start ({error.strerror})") from None
        if done.returncode:
            reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
            raise NotCompared(f"git {arguments[0]} failed ({reason})")
        return done.stdout

    def head(self) -> str:
        """Gives the current commit, or the empty tree before the first one."""
        commit = self.git("rev-list", "--ignore-missing", "--max-count=1", "HEAD", "--")
        return (commit or self.git("hash-object", "-t", "tree", "--stdin")).decode().strip()

    def fingerprint(self, path: str) -> str:
        """Gives a text that changes with the file's content or mode, and is empty if there is no file."""
        self._seconds_left()
        file = self._root / path
        try:
            status = file.lstat()
            is_small = file.is_file() and not file.is_symlink() and status.st_size <= _MOST_BYTES_READ
            content = zlib.crc32(file.read_bytes()) if is_small else status.st_mtime_ns
        except OSError:
            return ""
        return f"{status.st_mode} {status.st_size} {content}"

    def hidden_and_newer(self, paths: set[str], start: float) -> set[str]:
        """Gives those paths that were written after `start` where git is blind, as in an ignored folder."""
        newer = set()
        for path in paths:
            with suppress(OSError, ValueError):
                file = self._root / path
                if not path.startswith("../") and file.is_file() and file.stat().st_mtime >= start:
                    newer.add(path)
        return newer and newer - set(names_in(self.git("ls-files", "-z", "--", *newer)))

    def _seconds_left(self) -> float:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise NotCompared(f"reading the files took over {_GIT_SECONDS} seconds")
        return left


# hook.enforcer ----------------------------------------------------------------------------------------------
# What every host's hook decides: whether a delegation starts, and what becomes of a reply.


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


# hook.claude ------------------------------------------------------------------------------------------------
# Answers Claude Code's events, and the like ones of Copilot CLI and VS Code, which run its hooks too.
#
# In Claude Code no hook on a subagent can speak to its orchestrator, so a flag waits for the event that
# brings the reply.


def answer(tables: Tables, settings: Settings, event: Event) -> Answer:
    cwd = event.get("cwd", ".")
    if _is_from_copilot(event):
        settings = _without_copilots_agents(settings, cwd)
        # Its event for a subagent's start has no name, and spells the session in its own way.
        event = {"hook_event_name": "SubagentStart", "session_id": event.get("sessionId", ""), **event}
    enforcer = Enforcer(tables, settings, event.get("session_id", ""), cwd)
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
            enforcer.begin(agent, run)
        case "PreToolUse", "StructuredOutput" if has_contract:
            if reason := enforcer.why_retry(agent, run, arguments):
                return deny(reason)
            _note_delivery(enforcer, agent, run)
            return tell_user(enforcer.flag(run))
        case "PreToolUse", "SubagentHandback" if has_contract:
            reason = enforcer.why_retry(agent, run, arguments.get("message", ""))
            return deny(reason) or tell_user(enforcer.flag(run))
        case "PostToolUse", "SubagentHandback" if has_contract and response.get("success", True):
            # Only now, since the host may still refuse a hand-back that this hook has let pass.
            _note_delivery(enforcer, agent, run)
        case "SubagentStop", _:
            return _at_stop(enforcer, agent, run, event)
        case "PostToolUse", "Agent" | "Task" if "agentId" in response:
            _remember(enforcer, response["agentId"], _callee(enforcer, arguments))
            if response.get("status") == "completed":
                return tell_model("PostToolUse", enforcer.close(response["agentId"]))
            enforcer.work.join(ORCHESTRATOR)  # it goes on while the agent is in the background
        case "UserPromptSubmit", _:
            # A background run's reply arrives as a prompt that names the run. A workflow's result names none.
            return tell_model("UserPromptSubmit", enforcer.close_ended(event.get("prompt", "")))
    return None


def _is_from_copilot(event: Event) -> bool:
    """Tells whether the event has a key that only Copilot sends, and lacks one that only Claude Code does."""
    return "timestamp" in event and "prompt_id" not in event


def _without_copilots_agents(settings: Settings, cwd: str) -> Settings:
    """Gives the settings without the agents that Copilot's own hook checks, if that is in place."""
    other = settings.get("other_hooks", {}).get("copilot")
    if not (other and folder_holding(cwd, other["file"])):
        return settings
    agents = {name: agent for name, agent in settings["agents"].items() if name not in other["agents"]}
    return {**settings, "agents": agents}


def _before_delegation(enforcer: Enforcer, caller: str, arguments: Event) -> Answer:
    callee, prompt = _callee(enforcer, arguments), arguments.get("prompt", "")
    if reason := enforcer.why_not_call(caller, callee) or enforcer.why_not_send(callee, prompt):
        return deny(reason)
    if name := arguments.get("name"):
        _remember(enforcer, name, callee)
    enforcer.work.set_working(ORCHESTRATOR, arguments.get("mode") == "background")  # as Copilot CLI says it
    return None


def _note_delivery(enforcer: Enforcer, agent: str, run: str) -> None:
    enforcer.notes.write("delivered", run, agent)
    enforcer.reset_retries(run)


def _at_stop(enforcer: Enforcer, agent: str, run: str, event: Event) -> Answer:
    # Claude Code leaves an empty reply out, but names the transcript. VS Code never gives either.
    if "last_assistant_message" not in event and "agent_transcript_path" not in event:
        return None
    if agent and enforcer.notes.take("delivered", run) == agent:
        return None  # the last message is only a goodbye
    reply = event.get("last_assistant_message", "")
    if reason := enforcer.why_retry(agent, run, reply, is_retry=bool(event.get("stop_hook_active"))):
        return send_back(reason)
    return put_above(reply, enforcer.close(run)) if _is_from_copilot(event) else tell_user(enforcer.flag(run))


def _remember(enforcer: Enforcer, address: str, agent: str) -> None:
    """Notes whom a follow-up would reach, by a run's id or by the name that its delegation gave it."""
    if "receives" in enforcer.agent(agent):
        enforcer.notes.write("agent", _folded(address), agent)
    else:
        enforcer.notes.take("agent", _folded(address))  # a name may be given again


def _callee(enforcer: Enforcer, arguments: Event) -> str:
    """Gives the agent that a delegation starts. The host forgives case and separators."""
    asked: str = arguments.get("subagent_type") or arguments.get("agent_type") or ""
    agents = enforcer.settings["agents"]
    alike = (name for name in agents if _folded(name) == _folded(asked))
    return asked if asked in agents else next(alike, asked)


def _folded(name: str) -> str:
    return re.sub(r"[\s_-]", "", name).casefold()

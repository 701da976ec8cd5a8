"""The log: one line of JSON for each reply that was checked, which `contractc stats` sums up.

A line holds only names that the registry declares, so it can be shared where the replies cannot.
"""

import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from .core.contract import Contract
from .core.faults import Fault
from .core.pointers import keys_of, pointer
from .core.tables import Use

LOG_FOLDER = ".contractc_log"
LOG_VARIABLE = "CONTRACTC_LOG"
_LOG_FILE_BYTES = 4 * 2**20  # a full file is set aside, so that old lines can be deleted a file at a time
_MOST_LOG_BYTES = 32 * 2**20  # for the full files, and as much again for the replies
_LEAST_FILE_BYTES = 32 * 2**10  # what a small file counts as, which caps their number too


class Attempt(NamedTuple):
    """One reply of an agent, and what was wrong with it."""

    host: str
    agent: str
    prompt: str  # the text, of which only a checksum is logged; empty if it is unknown
    number: int  # 1 for the first reply of a run
    is_last: bool  # whether the run ends here even if the reply has faults
    contract: Contract
    faults: list[Fault]
    reply: object


def log_folder(project: Path | None = None) -> Path | None:
    """Gives the folder to log in, or None if the log is off. Pass `project` if its registry has `log`."""
    if named := os.environ.get(LOG_VARIABLE):
        return Path(named)
    return project / LOG_FOLDER if project else None


def log_attempt(folder: Path, attempt: Attempt, *, keep_reply: bool = False) -> None:
    """Appends the attempt to the log. It never raises, since a log must not change a verdict."""
    with suppress(Exception):
        _make_log_folder(folder)
        line = _log_line(attempt)
        if keep_reply:
            with suppress(Exception):  # the line is worth having without it
                line["reply"] = _keep_reply(folder, attempt.reply)
        current = folder / "attempts.jsonl"
        # The system appends each write whole, so hooks that run at once need no lock.
        with current.open("ab", buffering=0) as file:
            file.write(json.dumps(line, separators=(",", ":")).encode() + b"\n")
            is_full = file.tell() >= _LOG_FILE_BYTES
        if is_full:
            current.rename(folder / f"attempts-{_unique_name()}.jsonl")
            _delete_oldest(folder.glob("attempts-*.jsonl"))


def _log_line(attempt: Attempt) -> dict[str, object]:
    import hashlib  # slow to load, and most calls of a hook log nothing

    checksum = hashlib.sha256(attempt.prompt.encode(errors="replace")).hexdigest()[:12]
    faults = dict.fromkeys(
        (_masked_path(attempt.contract, one["path"]), one["code"]) for one in attempt.faults
    )
    return {
        "time": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime()),
        "host": attempt.host,
        "agent": attempt.agent,
        "prompt": checksum if attempt.prompt else "",
        "attempt": attempt.number,
        "outcome": "valid" if not faults else "unverified" if attempt.is_last else "retry",
        "faults": [{"path": path, "code": code} for path, code in faults if code != "too_many"],
    }


def _masked_path(contract: Contract, path: str) -> str:
    """Gives the pointer with `*` for each index, key of a map and undeclared key, which a reply chose."""
    types: list[Use] = [contract.root]
    steps = []
    for key in keys_of(path):
        found = [step for type_ in types for step in _steps_into(contract, type_, key)]
        steps.append(key if any(is_field for is_field, _ in found) else "*")
        types = list({id(inner): inner for _, inner in found}.values())
    return pointer(tuple(steps))


def _steps_into(contract: Contract, use: Use, key: str) -> Iterator[tuple[bool, Use]]:
    """Gives each type that the key may lead to, and whether it does so as the name of a field."""
    type_ = contract.type(use)
    if type_["kind"] in ("list", "map"):
        yield False, type_["of"]
    elif type_["kind"] == "nullable":
        yield from _steps_into(contract, type_["of"], key)
    for member in type_.get("members", ()):
        yield from _steps_into(contract, member["type"], key)
    for fields in (
        type_.get("fields", {}),
        *(one.get("fields", {}) for one in type_.get("variants", {}).values()),
    ):
        if key in fields:
            yield True, fields[key]["type"]


def _make_log_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # A folder that already has files is the user's, and git must go on seeing those.
    if not any(folder.iterdir()):
        (folder / ".gitignore").write_bytes(b"*\n")


def _keep_reply(folder: Path, reply: object) -> str:
    """Saves the reply as it was sent, and gives its path from the log's folder."""
    text = reply if isinstance(reply, str | bytes) else json.dumps(reply)
    path = folder / "replies" / f"reply-{_unique_name()}.txt"
    path.parent.mkdir(mode=0o700, exist_ok=True)
    path.write_bytes(text.encode(errors="surrogatepass") if isinstance(text, str) else text)
    _delete_oldest(path.parent.glob("reply-*.txt"))
    return f"replies/{path.name}"


def _unique_name() -> str:
    """Gives a name that sorts by time, and that no other writer has."""
    return f"{time.time_ns()}-{os.urandom(4).hex()}"


def _delete_oldest(files: Iterable[Path]) -> None:
    """Deletes the files, among those that the log named, that do not fit beside the newer ones."""
    size = 0
    for file in sorted(files, reverse=True):
        if re.fullmatch(r"\w+-\d+-[0-9a-f]{8}", file.stem):
            with suppress(FileNotFoundError):  # another hook has just deleted it
                size += max(file.stat().st_size, _LEAST_FILE_BYTES)
                if size > _MOST_LOG_BYTES:
                    file.unlink()

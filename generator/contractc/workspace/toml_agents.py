"""Hand-written Codex agents. Their TOML keys are kept like frontmatter, and their instructions like prose."""

import json
import re
import tomllib
from collections.abc import Callable, Mapping, MutableMapping
from typing import Any, NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Location
from contractc.runtime.core.wording import listed
from contractc.workspace.changes import FileChange
from contractc.workspace.checksums import checksum, with_lf
from contractc.workspace.regions.filling import first_ending

INSTRUCTIONS = "developer_instructions"

_SUM_LINE = "# contractc:settings sum={} (edit the values in the registry)\n"
_SUM = re.compile(
    r"^# contractc:settings sum=(\w*)(?: \(edit the values in the registry\))?[ \t]*(.*)\n", re.M
)
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^\\]|\\.)*?"{3,5}|\'\'\'.*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'|(#[^\n]*)''', re.DOTALL
)
_NOT_IN_A_LITERAL = re.compile(r"'''|'\Z|[\x00-\x08\x0b-\x1f\x7f]")


class TomlAgent(NamedTuple):
    settings: dict[str, Any]
    instructions: str
    text: str
    path: str

    def place_of(self, key: str) -> Location:
        found = re.search(rf"""(?m)^[ \t\[]*["']?{re.escape(key)}["']?[ \t]*[=.\]].*""", self.text)
        return (
            Location(self.path, self.text.count("\n", 0, found.start()) + 1, 1, found[0])
            if found
            else Location(self.path)
        )


def is_toml(path: str) -> bool:
    return path.lower().endswith(".toml")


def read(text: str, path: str) -> TomlAgent:
    """Gives the agent in a text that has LF. Raises CommandError if it is none."""
    try:
        settings = tomllib.loads(text)
    except RecursionError:
        raise CommandError.because("its values are nested too deeply", Location(path)) from None
    except ValueError as error:
        raise _invalid(text, path, str(error)) from None
    instructions = settings.pop(INSTRUCTIONS, None)
    if not isinstance(instructions, str):
        cause = f"a Codex agent needs its prompt as the text of `{INSTRUCTIONS}`; put that above any [table]"
        raise CommandError.because(cause, Location(path))
    agent = TomlAgent(settings, instructions, text, path)
    for key, value in settings.items():
        try:
            json.dumps(value, allow_nan=False)
        except (TypeError, ValueError):
            cause = f"`{key}` holds a date, a time or an infinity, which a registry cannot; put it in quotes"
            raise CommandError.because(cause, agent.place_of(key)) from None
    return agent


def refresh(
    path: str, old: str, wanted: Mapping[str, Any] | None, refresh_prose: Callable[[bytes], FileChange]
) -> tuple[str, FileChange]:
    """Gives the fresh text, and the change to its instructions with every objection.

    None releases the settings.
    """
    agent = read(with_lf(old), path)
    # With as many lines above them as in the file, so that an objection names the right one.
    starts_below = re.search(r"""=\s*("{3}|'{3})$""", agent.place_of(INSTRUCTIONS).source_line)
    above = "\n" * (agent.place_of(INSTRUCTIONS).line - (not starts_below))
    change = refresh_prose((above + agent.instructions).encode())
    instructions = (change.new or b"").decode().removeprefix(above)
    settings = agent.settings if wanted is None else wanted
    fresh = _rewritten(agent, settings, instructions)
    if wanted is None:
        fresh = _without_sum(fresh)
    elif _sum_in(agent) != _sum_of(wanted):
        fresh = _SUM_LINE.format(_sum_of(wanted)) + _without_sum(fresh)
    if fresh != agent.text and not _says(fresh, {**settings, INSTRUCTIONS: instructions}):
        raise _unwritable(agent)  # the line of the sum was quoted in a string
    if wanted is not None and (objection := _objection(agent, wanted)):
        change = change._replace(state="edited", objections=(objection, *change.objections))
    return old if fresh == agent.text else fresh.replace("\n", first_ending(old)), change


def _without_sum(text: str) -> str:
    """Gives the text without the line of the sum.

    What somebody added to that line stays, as a comment of its own.
    """
    return _SUM.sub(lambda line: line[2] and f"# {line[2].lstrip('# ')}\n", text, count=1)


def _invalid(text: str, path: str, error: str) -> CommandError:
    cause, _, place = error.partition(" (at ")
    line = int(found[0]) if (found := re.search(r"\d+", place)) else text.count("\n") + 1
    source = text.split("\n")[line - 1]
    if source.startswith("<<<<<<<"):
        message = "this TOML has a merge conflict; keep either side of it, and run `contractc generate`"
    else:
        message = f"this is not valid TOML, so Codex drops the agent: {cause}"
    return CommandError.because(message, Location(path, line, 1, source))


def _objection(agent: TomlAgent, wanted: Mapping[str, Any]) -> Diagnostic | None:
    """Gives an error if writing the registry's settings would lose an edit."""
    present, recorded = agent.settings, _sum_in(agent)
    keys = present if recorded is None else {**present, **wanted}
    differing = [key for key in keys if _sum_of(present.get(key)) != _sum_of(wanted.get(key))]
    if not differing or recorded == _sum_of(present):
        return None
    names = listed(f"`{key}`" for key in differing)
    message = (
        f"this file differs from the registry in {names}; make that change in the registry, or undo it here"
    )
    return Diagnostic("error", message, agent.place_of(differing[0]))


def _sum_in(agent: TomlAgent) -> str | None:
    found = _SUM.search(agent.text)
    return found[1] if found else None


def _sum_of(value: object) -> str:
    return checksum(json.dumps(value, sort_keys=True))


def _rewritten(agent: TomlAgent, settings: Mapping[str, Any], instructions: str) -> str:
    """Gives the text with only the changed values rewritten. A removed key's comment moves to the top."""
    wanted = {**settings, INSTRUCTIONS: instructions}
    if _says(agent.text, wanted):
        return agent.text
    # A new `[table]` among dotted keys would take in the keys below it, which an inline table cannot.
    for is_inline in (False, True):
        if (text := _edited(agent, settings, instructions, is_inline)) and _says(text, wanted):
            kept = set(_STRING_OR_COMMENT.findall(text))
            lost = (remark for remark in _STRING_OR_COMMENT.findall(agent.text) if remark not in kept)
            return "".join(f"{remark}\n" for remark in lost) + text
    raise _unwritable(agent)


def _says(text: str, values: Mapping[str, Any]) -> bool:
    """Tells whether the text is TOML with just these values."""
    try:
        return _sum_of(tomllib.loads(text)) == _sum_of(values)
    except tomllib.TOMLDecodeError:
        return False


def _unwritable(agent: TomlAgent) -> CommandError:
    return CommandError.because(
        "contractc cannot update this file without changing what its other keys mean; "
        "make the registry's change here by hand, or give each table one `[header]`",
        Location(agent.path),
    )


def _edited(agent: TomlAgent, settings: Mapping[str, Any], instructions: str, is_inline: bool) -> str | None:
    """Gives tomlkit's edit of the text, which may be wrong, or None where it cannot make one."""
    import tomlkit  # slow to import, and `check` seldom gets this far

    def spelt(value: Any) -> Any:
        holder = tomlkit.array()  # whose tables are inline
        holder.append(value)
        return holder.item(0) if is_inline else value

    try:
        document = tomlkit.parse(agent.text)
        _update(document, {**agent.settings, INSTRUCTIONS: ""}, {**settings, INSTRUCTIONS: ""}, spelt)
        if instructions != agent.instructions:
            document[INSTRUCTIONS] = tomlkit.value(_multi_line(instructions))
        return tomlkit.dumps(document)
    except tomlkit.exceptions.ConvertError:
        raise CommandError.because(
            "TOML has no null; take the null out of this agent's settings in the registry",
            Location(agent.path),
        ) from None
    except (tomlkit.exceptions.TOMLKitError, ValueError, LookupError):
        return None


def _multi_line(text: str) -> str:
    """Gives the text as a TOML string, without escapes where it can be.

    TOML drops the line break after the first quotes.
    """
    if not _NOT_IN_A_LITERAL.search(text):
        return f"'''\n{text}'''"
    lines = (
        json.dumps(line, ensure_ascii=False)[1:-1].replace("\x7f", "\\u007f") for line in text.split("\n")
    )
    return '"""\n' + "\n".join(lines) + '"""'


def _update(
    table: MutableMapping[str, Any],
    present: Mapping[str, Any],
    wanted: Mapping[str, Any],
    spelt: Callable[[Any], Any],
) -> None:
    for key in sorted(present.keys() - wanted.keys()):
        del table[key]
    for key, value in wanted.items():
        if isinstance(value, Mapping) and value and isinstance(present.get(key), dict):
            _update(table[key], present[key], value, spelt)
        elif key not in present or _sum_of(present[key]) != _sum_of(value):
            table[key] = spelt(value)

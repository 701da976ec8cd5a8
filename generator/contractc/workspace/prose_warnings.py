"""Warns of hand-written text that competes with what is generated."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from contractc import ir
from contractc.diagnostics import Location, Problems
from contractc.workspace import frontmatter
from contractc.workspace.changes import FileChange
from contractc.workspace.disk import BOM, text_of
from contractc.workspace.regions.fences import fences
from contractc.workspace.regions.markers import (
    JAVASCRIPT,
    MARKDOWN,
    Line,
    Syntax,
    markers,
    split_lines,
    unfenced,
)
from contractc.workspace.regions.names import is_built_in

# A heading, a line in bold, or the comment with which a block or a script's region starts.
_TITLE = re.compile(
    r" {0,3}(?:#{1,6}[ \t](.*)|\*\*([^*]*)\*\*:?[ \t]*|((?:<!-- Canonical source:|// Generated from) .*))"
)
_REMARK = r"(?:(?::| [-\u2013\u2014(]).*)?"  # which may follow a title
_USUAL_TITLES = {
    "input": re.compile(r"(?:expected )?inputs?(?: format| schema| contract)?" + _REMARK),
    "output": re.compile(
        r"(?:expected |required |final )?"
        r"(?:outputs?|(?:output|response|reply|return|report|result) (?:format|schema|contract|structure))"
        + _REMARK
    ),
}
_KEY = re.compile(r'"([^"]+)"\s*:')


class _Titles(NamedTuple):
    of_regions: dict[str, str]  # the first in each
    of_prose: list[tuple[Line, str]]

    def resembling(self, region: str) -> list[Line]:
        usual = _USUAL_TITLES.get(region)
        return [line for line, words in self.of_prose if usual.fullmatch(words)] if usual else []


def warn_of_second_sections(change: FileChange, will_write: bool, problems: Problems) -> None:
    """Warns of a section in a hand-written file that competes with a region.

    A title that only resembles ours is named once, as the region is added.
    """
    if not any(map(is_built_in, change.regions)):
        return
    syntax = JAVASCRIPT if "registry" in change.regions else MARKDOWN
    before = _titles(text_of(change.old or b""), syntax)
    after = before if change.new == change.old else _titles(text_of(change.new or b""), syntax)
    shown = after if will_write else before  # so that the line is right when the user looks
    ours = {words: name for name, words in after.of_regions.items() if words and is_built_in(name)}
    for line, words in shown.of_prose:
        if words in ours:
            _warn(ours[words], [line], change.path, problems)
    for name in after.of_regions.keys() - before.of_regions.keys():
        _warn(name, shown.resembling(name), change.path, problems)


def warn_of_byte_order_mark(change: FileChange, problems: Problems) -> None:
    """Warns if the mark hides the frontmatter, which a host looks for in the first bytes."""
    if change.path.endswith(".md") and (change.new or b"").startswith(f"{BOM}---".encode()):
        message = (
            "the file starts with a byte order mark, so its host may skip it or give it every tool; "
            "save it as UTF-8 without a BOM"
        )
        problems.warn(Location(change.path, 1), "byte_order_mark", message)


def warn_of_prompts(registry: ir.Registry, problems: Problems) -> None:
    prompts: dict[ir.Prose, set[str]] = {
        skill.prompt: set() for skill in registry.skills.values() if skill.prompt
    }
    for agent in registry.agents.values():
        if prose := agent.prompt or agent.file:
            _warn_of_second_forms(prose, [task.returns for task in agent.tasks if task.returns], problems)
        if agent.prompt:
            regions = prompts.setdefault(agent.prompt, set())
            regions.update("input" for task in agent.tasks if task.receives)
            regions.update("output" for task in agent.tasks if task.returns)
    for (path, text), regions in prompts.items():
        _warn_of_frontmatter(path, text, problems)
        titles = _titles(text, MARKDOWN)
        for name in regions - titles.of_regions.keys():  # an author who typed its markers knows of it
            _warn(name, titles.resembling(name), path, problems)


def _warn_of_second_forms(prose: ir.Prose, contracts: list[ir.Type], problems: Problems) -> None:
    """Warns of a fenced block that has the title of a reply's contract, or most of its fields."""
    if not contracts or not ("```" in prose.text or "~~~" in prose.text):
        return
    items = (contract.item if isinstance(contract, ir.ListOf) else contract for contract in contracts)
    records = [item for item in items if isinstance(item, ir.Record)]
    for line, text in _fenced_blocks(prose.text):
        titles = [_words(title) for title in map(_TITLE.fullmatch, text.split("\n")) if title]
        names = {*titles, *(key.casefold() for key in _KEY.findall(text))}
        for record in records:
            has_title = record.document and record.document.title.text.strip(": ").casefold() in titles[:1]
            shared = sum(not names.isdisjoint(map(str.casefold, (f.name, f.heading))) for f in record.fields)
            if has_title or shared > max(1, len(record.fields) / 2):
                problem = f"this block is a second form of {record.name}, and nothing keeps it up to date"
                problems.warn(line.at(prose.path), "duplicate_section", f"{problem}; delete it")


def _fenced_blocks(text: str) -> Iterator[tuple[Line, str]]:
    """Gives the first line and the text of each fence in the prose, unless its title is warned of already."""
    lines, titles = split_lines(text), _titles(text, MARKDOWN)
    edges = list(markers(lines, MARKDOWN))
    for fence in fences([line.text for line in lines]):
        first = lines[fence.lines[0]]
        is_in_region = [edge.opens for edge in edges if edge.line.number < first.number][-1:] == [True]
        above = [line for line, _ in titles.of_prose if line.number < first.number][-1:]
        if not is_in_region and not any(line in titles.resembling("output") for line in above):
            yield first, "\n".join(lines[index].text for index in fence.lines)


def _words(title: re.Match[str]) -> str:
    return "".join(title.groups("")).strip("#*: \t").casefold()


def _warn_of_frontmatter(path: str, text: str, problems: Problems) -> None:
    header = frontmatter.split(text)[0]
    if re.search(r"^[\w-]+:", header, re.MULTILINE):
        effect = "none of its settings applies" + ", so it restricts no tool" * ("tools" in header.lower())
        message = (
            f"this prompt starts with frontmatter, which is copied as prose: {effect}; "
            "move the settings to the registry, or name the file with `file` in place of `prompt`"
        )
        problems.warn(Location(path, 1, 1, text.partition("\n")[0]), "prompt_frontmatter", message)


def _warn(region: str, lines: Iterable[Line], path: str, problems: Problems) -> None:
    message = (
        f'this section competes with the generated region "{region}", and nothing keeps it up to date; '
        "delete it, or give it another title"
    )
    for line in lines:
        problems.warn(line.at(path), "duplicate_section", message)


def _titles(text: str, syntax: Syntax) -> _Titles:
    lines = split_lines(text)[frontmatter.split(text)[0].count("\n") :]
    edges = {marker.line.number: marker for marker in markers(lines, syntax)}
    found, inside = _Titles({}, []), None
    for line in unfenced(lines) if syntax is MARKDOWN else lines:
        if marker := edges.get(line.number):
            inside = marker.name if marker.opens else None
            found.of_regions.setdefault(marker.name, "")
        elif title := _TITLE.fullmatch(line.text):
            words = _words(title)
            if inside is None:
                found.of_prose.append((line, words))
            elif not found.of_regions[inside]:
                found.of_regions[inside] = words
    return found

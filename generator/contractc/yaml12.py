"""YAML 1.2 as JSON values that remember where they were written.

PyYAML parses, but its own composer follows YAML 1.1, where `no` is false and `1:30` is 90, lets a
duplicate key win in silence, and puts no bound on aliases.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import yaml

from contractc.diagnostics import CommandError, Location, Problems
from contractc.limits import MAX_BYTES, MAX_DEPTH, MAX_NODES
from contractc.runtime.core.wording import quoted, unknown

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_NUMBER = re.compile(
    r"(?P<decimal>[-+]?[0-9]+)|(?P<based>0o[0-7]+|0x[0-9a-fA-F]+)"
    r"|(?P<real>[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?)"
    r"|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)"
)
_NO_BREAK_SPACE = re.compile(r"^[ -]*+(?:[\w-]+:)?\xa0", re.MULTILINE)  # as pasted from a web page
_TEXT_TAGS = ("!", "tag:yaml.org,2002:str")

# YAML 1.1 breaks lines at these. Unicode's noncharacters stand in for them while the parser runs.
_HIDE_BREAKS = str.maketrans("\x85\u2028\u2029", "\ufdd0\ufdd1\ufdd2")
_SHOW_BREAKS = {hidden: shown for shown, hidden in _HIDE_BREAKS.items()}

_SYNTAX_HINTS = {
    "maximum nesting depth": f"the limit is {MAX_DEPTH} levels",
    "mapping values are not allowed": 'quote text that holds ": ", and indent only under a key with no value',
    "cannot start any token": "indent with spaces, not tabs, and quote text that starts with @, ` or %",
    "tab character": "indent with spaces, not tabs",
    "unknown escape character": "put text with backslashes in single quotes",
    "invalid Unicode character escape": "write the character itself",
    "expected ',' or": "close the bracket, and quote text inside it that holds , : [ ] { or }",
    "did not find expected key": "check the indentation, and quote text that starts with a quote or bracket",
    "alphabetic or numeric": "quote text that starts with * or &",
}


class Entry(NamedTuple):
    name: str
    key: Node
    node: Node


@dataclass(eq=False, slots=True)
class Node:
    """A value with its place. A node that is marked `invalid` has been reported, and reads as absent."""

    value: Any
    at: Location
    entries: dict[str, Entry] = field(default_factory=dict)
    items: list[Node] = field(default_factory=list)
    # With aliases expanded:
    size: int = 1
    characters: int = 0
    height: int = 0
    invalid: bool = False

    def get(self, key: str) -> Node | None:
        entry = self.entries.get(key)
        return entry.node if entry and not entry.node.invalid else None

    def plain(self, key: str, default: Any = None) -> Any:
        node = self.get(key)
        return node.value if node else default

    def text(self, key: str) -> str:
        return str(self.plain(key, "")).strip()

    def entries_of(self, key: str) -> list[Entry]:
        node = self.get(key)
        return list(node.entries.values()) if node else []

    def items_of(self, key: str) -> list[Node]:
        node = self.get(key)
        return [item for item in node.items if not item.invalid] if node else []

    def with_entries(self, entries: dict[str, Entry]) -> Node:
        """Gives a mapping of these entries, at this node's place."""
        return replace(self, entries=entries, value={name: one.node.value for name, one in entries.items()})

    def place_of(self, key: str) -> Location:
        """Gives the place where `key` is written or, failing that, where this mapping is."""
        return self.entries[key].key.at if key in self.entries else self.at


def compose(text: str, path: str, problems: Problems) -> Node | None:
    """Gives the one document in `text`, which has LF line ends. A fault that stops the reading raises."""
    composer = _Composer(text, path, problems)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as error:
        if pasted := _NO_BREAK_SPACE.search(text):
            at = composer.place_after(text[: pasted.end() - 1])
            raise CommandError.because(
                "not valid YAML: this is a no-break space; type a plain one", at
            ) from None
        problem = error.problem or ""
        hint = next((hint for cause, hint in _SYNTAX_HINTS.items() if cause in problem), None)
        start = error.context_mark
        context = f" {error.context} from line {start.line + 1}" if start and error.context else ""
        message = f"not valid YAML: {problem}{context}" + (f"; {hint}" if hint else "")
        raise CommandError.because(message, composer.place(error.problem_mark)) from None
    except yaml.reader.ReaderError as error:
        before = text.encode()[: error.position].decode(errors="ignore")
        message = f"U+{error.character:04X} is a control character; remove it, and save the file as UTF-8"
        raise CommandError.because(message, composer.place_after(before)) from None


def load(text: str) -> Any:
    """Gives the plain value. Any fault raises CommandError."""
    problems = Problems()
    root = compose(text, "", problems)
    problems.raise_errors()
    return root.value if root else None


class _Composer:
    def __init__(self, text: str, path: str, problems: Problems) -> None:
        self.path = path
        self.lines = text.split("\n")
        self.problems = problems
        self.anchors: dict[str, Node] = {}
        self.nodes = self.characters = 0
        hidden = text.translate(_HIDE_BREAKS)
        self.has_breaks = hidden != text
        self.events: Iterator[Any] = yaml.parse(hidden, Loader=yaml.CSafeLoader)

    def place(self, mark: Any) -> Location:
        line = min(mark.line, len(self.lines) - 1)
        return Location(self.path, line + 1, mark.column + 1, self.lines[line])

    def place_after(self, before: str) -> Location:
        line = before.count("\n")
        return Location(self.path, line + 1, len(before.rpartition("\n")[2]) + 1, self.lines[line])

    def document(self) -> Node | None:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, depth=0)
                if root and node.value is not None:
                    raise CommandError.because(
                        "a second YAML document starts here; remove the `---`", node.at
                    )
                root = root or node
        return root

    def _node(self, event: Any, depth: int, *, is_key: bool = False) -> Node:
        at = self.place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise CommandError.because(unknown("anchor", str(event.anchor), self.anchors), at)
            node = self.anchors[event.anchor]
            self._count(node, depth, at)
            return node
        if event.tag and event.tag not in _TEXT_TAGS:
            self.problems.error(at, f"tags such as {event.tag} are not read; quote text that starts with !")
        if isinstance(event, yaml.ScalarEvent):
            text = event.value.translate(_SHOW_BREAKS) if self.has_breaks else event.value
            node = Node(text if is_key or event.style or event.tag else self._plain(text, at), at)
            node.characters = len(text)
            self._count(node, depth, at)
        else:
            node, nodes, characters = Node(None, at, height=1), self.nodes, self.characters
            self._count(node, depth, at)
            fill = self._fill_mapping if isinstance(event, yaml.MappingStartEvent) else self._fill_list
            fill(node, depth + 1)
            node.size, node.characters = self.nodes - nodes, self.characters - characters
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _count(self, node: Node, depth: int, at: Location) -> None:
        self.nodes += node.size
        self.characters += node.characters
        if depth + node.height > MAX_DEPTH:
            raise CommandError.because(f"nesting passes the limit of {MAX_DEPTH} levels; flatten it", at)
        if self.nodes > MAX_NODES or self.characters > MAX_BYTES:
            limit = f"{MAX_NODES:,} nodes" if self.nodes > MAX_NODES else f"{MAX_BYTES >> 20} MB"
            raise CommandError.because(
                f"with any aliases expanded, this passes the limit of {limit}; cut it down", at
            )

    def _plain(self, text: str, at: Location) -> Any:
        number = _NUMBER.fullmatch(text)
        if not number:
            return _WORDS.get(text, text)
        if number["based"] and len(text) < 20:
            return int(text, 0)
        if (number["decimal"] or number["real"]) and math.isfinite(float(text)) and len(text) < 400:
            return int(text) if number["decimal"] else float(text)
        self.problems.error(at, f"JSON has no number {quoted(text)}; quote it if it is text")
        return 0

    def _fill_list(self, node: Node, depth: int) -> None:
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            node.items.append(self._node(event, depth))
            node.height = max(node.height, node.items[-1].height + 1)
        node.value = [item.value for item in node.items]

    def _fill_mapping(self, node: Node, depth: int) -> None:
        written: dict[str, Node] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            key = self._node(event, depth, is_key=True)
            child = self._node(next(self.events), depth)
            node.height = max(node.height, child.height + 1)
            if not isinstance(key.value, str):
                self.problems.error(key.at, "a key must be text; quote anything that starts with { or [")
            elif key.value in written:
                lines = f"lines {written[key.value].at.line} and {key.at.line}"
                self.problems.error(key.at, f"duplicate key {quoted(key.value)}, on {lines}; keep one")
            elif key.value == "__proto__":
                self.problems.error(key.at, 'JavaScript cannot hold a key "__proto__"; rename it')
            elif key.value == "<<" and not getattr(event, "style", None):
                self._merge(child, node)
            else:
                written[key.value] = key
                node.entries[key.value] = Entry(key.value, key, child)
        node.value = {name: entry.node.value for name, entry in node.entries.items()}

    def _merge(self, merged: Node, into: Node) -> None:
        for source in merged.items or [merged]:
            if not isinstance(source.value, dict):
                self.problems.error(source.at, "`<<` merges mappings; give it one, or a list of them")
            for name, entry in source.entries.items():
                into.entries.setdefault(name, entry)

"""Adds entries to a registry by inserting text, so that every byte already there stays."""

import re
from collections.abc import Mapping
from typing import Any

import yaml

from contractc import yaml12
from contractc.diagnostics import CommandError
from contractc.importer.layout import type_lines
from contractc.workspace.checksums import with_lf
from contractc.workspace.frontmatter.entries import tokens_in
from contractc.workspace.frontmatter.writing import Style, block_lines, flow

_OPENERS = (
    *(yaml.BlockMappingStartToken, yaml.BlockSequenceStartToken),
    *(yaml.FlowMappingStartToken, yaml.FlowSequenceStartToken),
)
_CLOSERS = (yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
_EMPTY = ("", "{}", "~", "null")  # these give way to the entries
_REST_OF_LINE = re.compile(r"(?<=\n)|[^\n]*\n?")
_INDENTED_COMMENTS = re.compile(r"(?:\s*?^[ \t]+#.*\n?)*", re.MULTILINE)


def splice(text: str, section: str, entries: Mapping[str, Any]) -> str:
    """Gives `text` with `entries` at the end of a top-level mapping, which is added if it is missing."""
    tokens = list(tokens_in(text))
    root = next((index for index, token in enumerate(tokens) if isinstance(token, _OPENERS)), None)
    spliced = text if root is None else _Splicer(text, tokens, root, section, entries).spliced()
    written = yaml12.load(with_lf(spliced))
    added = written.get(section) if isinstance(written, dict) else None
    if not isinstance(added, dict) or any(added.get(name) != entries[name] for name in entries):
        raise CommandError.because(
            f"`{section}` must be written out as a mapping before entries can be added"
        )
    return spliced


class _Splicer:
    """Positions are indexes of tokens."""

    def __init__(
        self, text: str, tokens: list[Any], root: int, section: str, entries: Mapping[str, Any]
    ) -> None:
        self._section = section
        self._entries = entries
        self._text = text
        self._tokens = tokens
        self._root = root
        self._ending = "\r\n" if text.partition("\n")[0].endswith("\r") else "\n"
        blocks = (token for token in tokens if isinstance(token, yaml.BlockMappingStartToken))
        self._margin, inner, *_ = [*(token.start_mark.column for token in blocks), 0, 0]
        self._indent = inner - self._margin if inner > self._margin else 2

    def spliced(self) -> str:
        section, entries = self._section, self._entries
        keys, end = self._outline(self._root)
        in_flow = self._is(self._root, yaml.FlowMappingStartToken)
        if section not in keys and in_flow:
            return self._into_flow(end, {section: entries})
        if section not in keys:
            return self._as_block(end, self._margin + self._indent, "", f"{' ' * self._margin}{section}:")
        colon = keys[section] + 2
        value = colon + 1 + self._is(colon + 1, yaml.AnchorToken)
        if self._is(value, yaml.BlockMappingStartToken):
            return self._as_block(self._outline(value)[1], self._tokens[value].start_mark.column)
        is_flow = self._is(value, yaml.FlowMappingStartToken)
        if not is_flow and self._is(value, yaml.AliasToken, yaml.TagToken, yaml.BlockEntryToken, *_OPENERS):
            return self._text
        after = self._outline(value)[1] + 1 if is_flow else value + self._is(value, yaml.ScalarToken)
        start, stop = self._end_before(value), self._end_before(after)
        if self._text[start:stop].strip() not in _EMPTY:
            return self._into_flow(after - 1, entries) if is_flow else self._text
        if in_flow:
            return f"{self._text[:start]} {flow(entries)}{self._text[stop:]}"
        spliced = self._as_block(after, self._margin + self._indent)
        return spliced[:start] + spliced[stop:]

    def _outline(self, opener: int) -> tuple[dict[str, int], int]:
        """Gives where each key of a mapping is, and where the mapping closes."""
        keys, depth, index = {}, 1, opener
        while depth:
            index += 1
            depth += self._is(index, *_OPENERS) - self._is(index, *_CLOSERS)
            if depth == 1 and self._is(index, yaml.KeyToken):
                keys[getattr(self._tokens[index + 1], "value", "")] = index
        return keys, index

    def _into_flow(self, closer: int, entries: Mapping[str, Any]) -> str:
        comma = "" if self._is(closer - 1, yaml.FlowMappingStartToken, yaml.FlowEntryToken) else ","
        margin = " " * (self._margin + 2 * self._indent)
        lines = (f"{self._ending}{margin}{flow(name)}: {flow(entry)}" for name, entry in entries.items())
        offset = self._end_before(closer)
        return self._text[:offset] + comma + ",".join(lines) + self._text[offset:]

    def _as_block(self, following: int, margin: int, *head: str) -> str:
        """Gives the text with the entries added before a token, below the last line and its comments."""
        offset = self._end_before(following)
        for belonging in (_REST_OF_LINE, _INDENTED_COMMENTS):
            offset = found.end() if (found := belonging.match(self._text, offset)) else offset
        before = self._text[:offset]
        blank = [""] * (not before.endswith("\n"))
        write = type_lines if self._section == "types" else block_lines
        lines = write(self._entries, " " * margin, Style(" " * self._indent, text_blocks=True))
        return before + "".join(line + self._ending for line in (*blank, *head, *lines)) + self._text[offset:]

    def _end_before(self, index: int) -> int:
        """Gives the offset at which the text before a token ends. The ends of blocks take up no text."""
        index -= 1
        while self._is(index, yaml.BlockEndToken):
            index -= 1
        return int(self._tokens[index].end_mark.index)

    def _is(self, index: int, *kinds: type) -> bool:
        return isinstance(self._tokens[index], kinds)

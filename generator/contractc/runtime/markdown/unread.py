"""The one place that decides what text costs if it is in no value.

Beside a value that lets work through, it is an error in a strict document and a warning in any other. No
list of words can tell whether such text takes an approval back, so its place decides. After the document's
end only the closing lines that we know are free, and in no place is a line that sets a condition.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from ..core.pointers import Steps
from ..core.wording import listed, quoted
from .blocks import Blocks
from .empty import is_none, stems
from .footers import LONGEST_FOOTER, is_closing
from .form import DocumentForm
from .hedges import sets_condition
from .layouts.base import Layout
from .layouts.dividing import TITLE
from .notes import Problem, Unread
from .outline import Outline
from .paths import FILE_AND_LINE
from .stance import Conflict, Stance, Stated, Statement

_UNDECLARED = ("section", "column", "label")


class Leftovers:
    """What is left of a reply once its document has been read into `value`."""

    def __init__(
        self, form: DocumentForm, blocks: Blocks, outline: Outline, value: Mapping[str, Any]
    ) -> None:
        self._form = form
        self._blocks = blocks
        self._outline = outline
        self._absent = [field for name, field in form.root.fields.items() if name not in value]
        self._stance: Stance = form.stance(value)

    def problems(self, unread: list[Unread], continued: list[int], refused: set[int]) -> Iterator[Problem]:
        """Gives the cost of each unread text, but for those on the lines that are refused already."""
        footer = self._footer(unread)
        is_long = sum(len(self._blocks.lines[line]) for line in footer) > LONGEST_FOOTER
        unread = [self._in_footer(each, is_long) if each.line in footer else each for each in unread]
        reported = {each.line for each in unread if each.kind != "aside"} - footer
        disputes: dict[Steps, Problem] = {}  # one for each enum is enough
        left = []
        for each, said in self._statements(sorted(unread, key=lambda each: each.line)):
            conflict = self._stance.conflict_in(each.text, said) if each.kind != "box" else None
            if conflict and self._is_refused(conflict):
                problem = _disagreement(conflict.stated, each.line, each.text)
                disputes.setdefault(problem.steps, problem)
            elif conflict and each.line not in reported:
                message = f"{quoted(each.text)} may disagree with {quoted(str(conflict.stated.value))}"
                yield Problem(conflict.stated.steps, "other_value", each.line, message, is_error=False)
                continue
            elif each.line not in reported and each.kind == "aside" and self._matters(each, said):
                each = each._replace(kind="reason")
            left.append(each)
        yield from disputes.values()
        yield from self._last_words(set(continued) - {each.line for each in unread})
        refused = refused | {problem.line for problem in disputes.values()}
        yield from self._priced([each for each in left if each.line not in refused])

    def _last_words(self, lines: set[int]) -> Iterator[Problem]:
        """Gives an error for each line that was read as part of a text, and yet takes a value back."""
        for line in filter(self._blocks.is_prose, lines):
            if (text := self._blocks.lines[line]) and (stated := self._stance.overruled_by(text)):
                yield _disagreement(stated, line, text)

    def _priced(self, unread: Sequence[Unread]) -> Iterator[Problem]:
        """Gives one problem for each run of unread lines."""
        stance, previous = self._stance, -2
        where = self._where_text_belongs() if stance.is_strict else ""
        free = ("aside", "inside", "box", *["reason"] * (not stance.lets_through))
        for steps, line, text, advice, kind in unread:
            if kind == "box" and stance.is_strict:
                message = f"{quoted(text)} is not ticked; tick it if it holds{self._way_out()}"
                yield Problem(steps, "unread", line, message, stance.needs_ticks)
            elif kind in _UNDECLARED:
                message = f"the {kind} {quoted(text)} is not declared, and was not read{where}"
                yield Problem(steps, "undeclared", line, message, stance.is_strict)
            elif kind in free or stance.is_restated_by(text):
                continue
            elif line != previous + 1 or text != self._blocks.lines[line]:
                message = f"{quoted(text)} was not read; {advice}{where}"
                yield Problem(steps, "unread", line, message, stance.is_strict)
            previous = line

    def _footer(self, unread: Sequence[Unread]) -> set[int]:
        """Gives the lines of prose that follow the last thing that was read."""
        body = self._outline.body
        texts = (each for each in unread if each.kind in ("text", "prose"))
        whole = {each.line for each in texts if each.text == body.lines.get(each.line)}
        lines = set(takewhile(lambda line: line in whole and body.is_prose(line), reversed(body.filled())))
        return lines if any(part.marker.key for part in self._outline.parts) else set()

    def _in_footer(self, unread: Unread, is_long: bool) -> Unread:
        text = unread.text
        if unread.kind in ("aside", "inside"):
            return unread
        if self._is_harmless(text):
            return unread._replace(kind="aside")
        unread = unread._replace(steps=(), advice="it is in no section")
        if text.startswith(("#", ">", "<", "**")) or FILE_AND_LINE.search(text):
            return unread  # it is content, whatever the verdict
        is_free = not (self._stance.has_verdict or is_long or unread.kind == "text")
        return unread._replace(kind="aside" if is_free else "reason")

    def _is_harmless(self, text: str) -> bool:
        """Tells whether a line is a known closing, repeats the verdict, or is like `Blockers: none`."""
        if is_closing(text) or self._stance.is_restated_by(text, any_label=True):
            return True
        label, _, rest = text.replace("*", "").partition(":")
        if rest.strip(" .").lower() != "none":
            return False
        holding = [str(value).lower() for each in self._stance.stated for value in each.choices.holding]
        objections = (field for field in self._absent if field.is_conditional)
        return label.strip().lower() in holding or any(_is_alike(field, label) for field in objections)

    def _statements(self, unread: Sequence[Unread]) -> Iterator[tuple[Unread, Statement]]:
        """Gives each text cut at its label. A heading, or a label alone, is the label of the next line."""
        above, title = None, self._outline.title
        for each in unread:
            if title and each.line == title.line:
                yield each, Statement(each.text, each.text, TITLE)
                continue
            said = self._stance.statement_in(each.text)
            is_under = not said.label or (each.line in self._blocks.items and said.key is None)
            yield each, above._replace(text=said.text) if above and is_under else said
            is_heading = each.line in self._blocks.headings and not said.label
            above = Statement(each.text, "") if is_heading else None if said.text else said

    def _is_refused(self, conflict: Conflict) -> bool:
        """Tells whether a conflict is an error. A fence may hold somebody else's approval."""
        may_be_quoted = self._outline.is_fenced and self._stance.lets_through and conflict.stated.is_verdict
        return conflict.is_certain or self._stance.is_strict or may_be_quoted

    def _matters(self, aside: Unread, said: Statement) -> bool:
        """Tells whether an aside sets a condition on a verdict, or holds what an absent section should."""
        if aside.line in self._blocks.code:
            return False
        if self._stance.has_verdict and sets_condition(aside.text) and not self._is_harmless(aside.text):
            return True
        text = said.text.lstrip("-*1. ")
        for field in self._absent if said.label and text.strip("0.") else ():
            if field.has_default and said.key == field.name:
                return True
            is_about = field.is_conditional and (said.key == field.name or _is_alike(field, said.label))
            if is_about and not is_none(text, field.caption["text"]):
                return True
        return False

    def _where_text_belongs(self) -> str:
        texts = (each for each in self._form.root.fields.values() if each.is_text)
        free = [each for each in texts if not (each.is_conditional or each.is_bound or each.is_lead)]
        # The last sections are the ones for general remarks, as a rule.
        places = listed([f"`{field.opening}`" for field in free[-2:]], "or") if free else ""
        return (f". Move it to {places}, or leave it out" if free else ". Leave it out") + self._way_out()

    def _way_out(self) -> str:
        for _, name, choices, _ in self._stance.enums:
            if choices.holding:
                return f"; if it holds the work back, set {quoted(name)} to {choices.listed(choices.holding)}"
        return ""


def _is_alike(field: Layout, label: str) -> bool:
    """Tells whether a label is like the field's heading, as "Blockers" is like "Blocking Issues"."""
    heading, said = stems(field.caption["text"]), stems(label)
    is_short_form = heading[:1] == said[:1] and set(said) <= set(heading)
    return bool(said) and (heading[:1] == said[-1:] or is_short_form)


def _disagreement(stated: Stated, line: int, text: str) -> Problem:
    message = f"{quoted(text)} disagrees with {quoted(str(stated.value))}; state one value, and name no other"
    return Problem(stated.steps, "enum", line, message)

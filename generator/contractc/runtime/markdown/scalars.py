"""One value from the text that stands in its place."""

import re
from typing import Any
from urllib.parse import unquote

from ..core.wording import quoted
from .choices import Choices
from .escapes import starts_with_escape, unescape
from .form import DocumentForm, Slot
from .names import without_bold

_YES_OR_NO = Choices(["true", "false", "yes", "no"])
_NUMBER = re.compile(r"[*_`]*([-+]?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)\.?[*_`]*\.?")
_SOFT_BREAK = re.compile(r"\n(?<!\n\n)[ \t]*+(?!\n|[-*+] |[0-9]+[.)] )")

_CODE_SPAN = re.compile(r"`([^`]++)`|`` ?(.+?) ?``")
_LINK = re.compile(r"\[(?P<text>[^\n]+?)\]\(<?(?P<target>[^\s<>]{1,2000}?)>?(?: \"[^\"]*+\")?\)")
_LIKE_A_PATH = re.compile(r"(?=.*?(?:/|\.[A-Za-z]|:[0-9]|[a-z]file$))[^\s`]++")

_LONGEST_PATH = 4096
_MORE_THAN_A_PATH = re.compile(
    r"`|\]\(|\s\(.*\)$|\s(?:->|→|=>)\s|<br|\\_|^(?:~~|[\"'“]|\*\w.*\*$|[^\w\x00-\x7f])"
)

FILE_AND_LINE = re.compile(r"\w\.[A-Za-z]{1,10}+`?[:#]L?[0-9]")
NAMES_CODE = re.compile(r"`|\w\.[a-z]{2,4}\b|\w/\w++/")


class LayoutError(Exception):
    """The text is not of the form that its place asks for. `line` is given if it is not the place's own."""

    def __init__(self, code: str, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.line = line


def read_scalar(form: DocumentForm, slot: Slot, text: str) -> tuple[Any, str]:
    """The value, and any remark that followed an enum value or a yes or no."""
    if slot.choices:
        return _choice(slot.choices, unescape(text))
    refuse_placeholder(form, text)
    if slot.type["kind"] == "boolean":
        answer, remark = _choice(_YES_OR_NO, unescape(text))
        return answer in ("true", "yes"), remark
    if not slot.is_text:
        return _number(unescape(text)), ""
    if "style" in slot.type:  # in markdown, a line that is merely wrapped has no break in it
        text = _SOFT_BREAK.sub(" ", text)
    return unescape(_undecorated(slot, text)), ""


def refuse_placeholder(form: DocumentForm, text: str) -> None:
    if placeholder := form.placeholder_in(text):
        raise LayoutError("placeholder", f"{quoted(placeholder)} is the template's placeholder; fill it in")


def is_doubtful_path(slot: Slot, text: str) -> bool:
    """Decoration is left in it, or it is a link that gives a bare name for a file in an unknown folder."""
    if slot.type.get("format") != "path" or len(text) > _LONGEST_PATH or starts_with_escape(text):
        return False
    path, link = _undecorated(slot, text), _LINK.fullmatch(without_bold(text))
    is_bare_name = link and "/" not in path and unquote(link["target"]).removeprefix("./").count("/") > 0
    return bool(is_bare_name or _MORE_THAN_A_PATH.search(path))


def _choice(choices: Choices, text: str) -> tuple[Any, str]:
    if choice := choices.read(text):
        return choice
    raise LayoutError("enum", f"expected just one of {choices}, with no condition on it, got {quoted(text)}")


def _number(text: str) -> float:
    found = _NUMBER.fullmatch(text.replace("−", "-"))
    if not found:
        raise LayoutError("type", f"expected a plain number such as 1200 or 0.5, got {quoted(text)}")
    # Python refuses to read a very long integer, and the checker would refuse it anyway.
    return int(found[1]) if found[1].lstrip("+-").isdigit() and len(found[1]) < 100 else float(found[1])


def _undecorated(slot: Slot, text: str) -> str:
    """A path sheds bold, backticks and a link. So does a first field that holds one, and bold anyhow."""
    is_path = slot.type.get("format") == "path"
    if not (is_path or slot.is_first) or len(text) > _LONGEST_PATH:
        return text
    text = without_bold(text)
    link = _LINK.fullmatch(text)
    path = (
        _linked_path(_without_backticks(link["text"]), link["target"]) if link else _without_backticks(text)
    )
    return path if is_path or _LIKE_A_PATH.fullmatch(path) else text


def _without_backticks(text: str) -> str:
    span = _CODE_SPAN.fullmatch(text)
    return span[1] or span[2] if span else text


def _linked_path(text: str, target: str) -> str:
    """The link's text, unless that is a mere name for the file that its target spells out."""
    target = unquote(target.partition("#")[0]).removeprefix("./")
    is_local = target and ":" not in target and not target.startswith(("/", "../"))
    return target if is_local and (target.endswith("/" + text) or not _LIKE_A_PATH.fullmatch(text)) else text

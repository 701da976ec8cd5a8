"""A path through the decoration that writers put on one."""

from .escapes import starts_with_escape
from .lazy import lazy_regex
from .names import without_bold

FILE_AND_LINE = lazy_regex(r"\w\.[A-Za-z]{1,10}+`?[:#]L?[0-9]")
NAMES_CODE = lazy_regex(r"`|\w\.[a-z]{2,4}\b|\w/\w++/")

_IN_BACKTICKS = lazy_regex(r"`([^`]++)`|`` ?(.+?) ?``")
_LINK = lazy_regex(r"\[(?P<text>[^\n]+?)\]\(<?(?P<target>[^\s<>]{1,2000}?)>?(?: \"[^\"]*+\")?\)")
_LIKE_A_PATH = lazy_regex(r"(?=.*?(?:/|\.[A-Za-z]|:[0-9]|[a-z]file$))[^\s`]++")
_MORE_THAN_A_PATH = lazy_regex(
    r"`|\]\(|\s\(.*\)$|\s(?:->|→|=>)\s|<br|\\_|^(?:~~|[\"'“]|\*\w.*\*$|[^\w\x00-\x7f])"
)
_LONGEST_PATH = 4096


def undecorated(text: str, is_path: bool) -> str:
    """Gives the text without bold, and without backticks or a link if it is a path or they hold one."""
    if len(text) > _LONGEST_PATH or not text.startswith(("*", "`", "[")):
        return text
    text = without_bold(text)
    link = _LINK.fullmatch(text)
    path = _without_backticks(link["text"] if link else text)
    if link:
        target = _unquoted(link["target"].partition("#")[0])
        is_local = target and ":" not in target and not target.startswith(("/", "../"))
        # The link's text may be a mere name for the file that its target spells out.
        path = (
            target if is_local and (target.endswith("/" + path) or not _LIKE_A_PATH.fullmatch(path)) else path
        )
    return path if is_path or _LIKE_A_PATH.fullmatch(path) else text


def is_doubtful_path(text: str) -> bool:
    """Tells whether decoration is left in a path, or a link gives a bare name for a file in some folder."""
    if len(text) > _LONGEST_PATH or starts_with_escape(text):
        return False
    path, link = undecorated(text, is_path=True), "](" in text and _LINK.fullmatch(without_bold(text))
    is_bare_name = link and "/" not in path and "/" in _unquoted(link["target"])
    return bool(is_bare_name or _MORE_THAN_A_PATH.search(path))


def _without_backticks(text: str) -> str:
    span = _IN_BACKTICKS.fullmatch(text)
    return span[1] or span[2] if span else text


def _unquoted(target: str) -> str:
    from urllib.parse import unquote  # only a link pays for it

    return unquote(target).removeprefix("./")

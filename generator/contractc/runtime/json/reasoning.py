"""A model's reasoning blocks, such as `<think>`. What it drafts there is never its answer."""

import re

from .decoding import ParseError

_TAG_NAME = "(?i:think|thinking|thought|reasoning)"
_TAG = rf"(?:<|\[(?=/?THINK\]))(?P<slash>/?)(?P<name>{_TAG_NAME})(?:[ ][^<>/\n]{{0,200}}+)?(?:>|(?<=THINK)\])"
_TAG_START = rf"</?{_TAG_NAME}"

# The runs of backticks are bounded, so that only a few searches for a closing run can fail.
# A fence counts only if the next marker closes it, since reasoning may leave one open above the answer's.
_TAG_OR_TEXT = rf"""(?mx)
    (?= [\\"`~<\[] ) (?:
      \\<                                                             # an escaped tag
    | "(?<![\w\\]") (?: [^"\\\n]++ | \\. )*+ "(?!\w)                  # a string
    | (?<![`~]) (?P<fence> `{{3,8}}+ | ~{{3,8}}+ ) [^`~\n]*+ \n       # a fence that is closed
      (?: (?! .*? (?P=fence) ) .*+ \n )*+
      [ \t]*+ (?P=fence) [`~]*+ [ \t\r]*+ $
    | (?<!`) (?P<ticks> `{{1,3}}+ ) (?!`)                             # a code span
      (?: [^`\n]++ | (?! (?P=ticks) (?!`) ) `++ )*+ (?P=ticks)
    | (?: (?<= [^\s.!?:>}}\]][ ] ) | (?<= [0-9]\.[ ] ) | (?<= [ ][('‘“] ) )   # a word in a sentence,
      (?! <{_TAG_NAME}> [^{{`<\n]{{0,200}}+ \{{ )                         # unless a draft follows
      (?: <{_TAG_NAME}> [^<{{\n]{{0,40}}+ </{_TAG_NAME}> | </?{_TAG_NAME}> (?= [ ][a-z(] | [-.,;:)/'’”] ) )
    | {_TAG} )
"""
_MARKDOWN_FOLLOWS = r"[ \t]*+(?=[^\s{\[])"
_BLANKS = bytes(byte if byte in b"\r\n" else ord(" ") for byte in range(256))


def without_reasoning(text: str) -> str:
    """Gives the text with each block blanked, so that what is left keeps its lines and columns.

    Raises ParseError for a block that is never closed.
    """
    # A search for one character is far quicker than one for a pattern.
    if not (("<" in text and re.search(_TAG_START, text)) or "THINK]" in text):
        return text
    pieces = []
    kept_from = 0
    for start, end in _reasoning_blocks(text):
        blank = text[start:end].encode("ascii", "replace").translate(_BLANKS).decode()
        pieces.append(text[kept_from:start])
        kept_from = end
        # Markdown would take a heading for code if blanks stood before it, so its column gives way.
        if (not start or text[start - 1] == "\n" or "\n" in blank) and (
            gap := re.compile(_MARKDOWN_FOLLOWS).match(text, end)
        ):
            blank, kept_from = blank.rstrip(" "), gap.end()
        pieces.append(blank)
    return "".join([*pieces, text[kept_from:]])


def _reasoning_blocks(text: str) -> list[tuple[int, int]]:
    """Gives where each block starts and ends. Blocks with nothing between them are one."""
    blocks: list[tuple[int, int]] = []
    opened: dict[str, re.Match[str]] = {}
    for tag in (token for token in re.finditer(_TAG_OR_TEXT, text) if token["name"]):
        name = tag["name"].lower()
        if not tag["slash"]:
            opened.setdefault(name, tag)
        elif not opened:
            # Some chat templates write the opening tag themselves, so the reply starts inside the block.
            blocks = [(0, tag.end())]
        elif name in list(opened)[1:]:
            del opened[name]
        else:
            start = next(iter(opened.values())).start()
            if blocks and not text[blocks[-1][1] : start].strip():
                start, _ = blocks.pop()
            blocks.append((start, tag.end()))
            opened.clear()
    if opened:
        name, tag = next(iter(opened.items()))
        reason = (
            f"the <{name}> block is never closed, so the reply is cut off before its answer;"
            " send the answer, and put the tag in backticks if you only mention it"
        )
        raise ParseError("truncated", reason, tag.start())
    return blocks

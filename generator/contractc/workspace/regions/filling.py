"""Puts fresh text into the regions of a page, and leaves every other byte alone."""

import re
from collections.abc import Mapping

from contractc.diagnostics import CommandError
from contractc.workspace.checksums import checksum, with_lf
from contractc.workspace.regions.markers import MARKDOWN, Syntax
from contractc.workspace.regions.pages import MarkedFile, Region
from contractc.workspace.regions.scripts import place_for_region

_ENDING = re.compile(r"\r\n|\r|\n")


def fill(page: MarkedFile, texts: Mapping[str, str], syntax: Syntax, path: str) -> str:
    """Gives the body, with a region for each text and no other. The page and each text end in a line break.

    A region is added with one blank line and removed with one, so the prose comes back as it was.
    """
    body = _with_present_regions(page, texts)
    present = {region.name for region in page.regions}
    added = "\n".join(
        f"{syntax.begin(name)}\n{text}{syntax.end(name, checksum(text))}\n"
        for name, text in texts.items()
        if name not in present
    )
    if not added:
        return body
    if page.open_fence:
        at, closer = page.open_fence
        raise CommandError.because(f"this code fence would swallow the regions; close it with {closer}", at)
    place = len(body) if syntax is MARKDOWN else place_for_region(body, path)
    before, after = page.header + body[:place], body[place:]
    if before:
        added = "\n" + added
    elif after:
        added += "\n"
    return body[:place] + added.replace("\n", last_ending(before) or first_ending(after)) + after


def first_ending(text: str) -> str:
    ending = _ENDING.search(text)
    return ending[0] if ending else "\n"


def last_ending(text: str) -> str:
    return next((ending for ending in ("\r\n", "\n", "\r") if text.endswith(ending)), "")


def _with_present_regions(page: MarkedFile, texts: Mapping[str, str]) -> str:
    pieces: list[str] = []
    for part in page.parts:
        if isinstance(part, str):
            follows_removed_top = pieces and not page.header and not any(pieces)
            pieces.append(_without_first_blank(part) if follows_removed_top else part)
        elif part.name in texts:
            pieces.append(_refilled(part, texts[part.name]))
        else:
            pieces[-1] = _without_last_blank(pieces[-1])
    return "".join(pieces)


def _refilled(region: Region, text: str) -> str:
    begin, end = region.begin.line, region.end.line
    inside = region.text if with_lf(region.text) == text else text.replace("\n", begin.ending)
    return begin.text + begin.ending + inside + region.end.with_sum(checksum(text)) + end.ending


def _without_first_blank(prose: str) -> str:
    return prose.removeprefix(first_ending(prose))


def _without_last_blank(prose: str) -> str:
    shorter = prose.removesuffix(last_ending(prose))
    return shorter if not shorter or last_ending(shorter) else prose

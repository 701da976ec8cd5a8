"""Generated text between marker lines, in prose that somebody wrote by hand."""

import re
from collections.abc import Mapping
from functools import lru_cache

from contractc import ir
from contractc.diagnostics import CommandError
from contractc.workspace.outputs import RegionText
from contractc.workspace.regions.filling import fill
from contractc.workspace.regions.markers import MARKDOWN
from contractc.workspace.regions.names import asked, is_built_in, why_unknown
from contractc.workspace.regions.outlines import Source
from contractc.workspace.regions.pages import MarkedFile, read_page
from contractc.workspace.regions.wrapping import closed, ended, shielded

_LEADING_BLANK_LINES = re.compile(r"\A(?:[ \t]*\n)+")


def compose(
    prose: ir.Prose | None,
    regions: Mapping[str, str],
    *,
    skip_frontmatter: bool = False,
    on_demand: RegionText | None = None,
    prettier: bool = True,
) -> str:
    """Gives the body of a wholly generated file: the prose, with each region at its markers or the end.

    Whatever stands between the markers is replaced, so the copy of a hand-written agent file is the same
    before and after that file is brought up to date.
    """
    page, texts = _page_and_texts(prose, regions, skip_frontmatter, on_demand)
    body = fill(page, texts, MARKDOWN, prose.path if prose else "")
    body = ended(_LEADING_BLANK_LINES.sub("", body).rstrip("\n"))
    return shielded(body) if prettier else body


def composed_parts(
    prose: ir.Prose | None, regions: Mapping[str, str], *, skip_frontmatter: bool, on_demand: RegionText
) -> list[tuple[str | None, str]]:
    """Gives the pieces of that body with no comment of ours, each with its region's name if it has one."""
    page, texts = _page_and_texts(prose, regions, skip_frontmatter, on_demand)
    parts = [
        (None, one) if isinstance(one, str) else (one.name, texts.pop(one.name, "")) for one in page.parts
    ]
    parts[0] = None, _LEADING_BLANK_LINES.sub("", parts[0][1])
    parts[-1] = None, ended(parts[-1][1].rstrip("\n"))
    for region in texts.items():
        parts += [(None, "\n"), region] if any(text for _, text in parts) else [region]
    return [part for part in parts if part[1]]


def _page_and_texts(
    prose: ir.Prose | None, regions: Mapping[str, str], skip_frontmatter: bool, on_demand: RegionText | None
) -> tuple[MarkedFile, dict[str, str]]:
    path, text = prose or ("", "")
    page = _page(path, text, skip_frontmatter)
    texts = dict(regions)
    for region in page.regions:
        if region.name in regions:
            continue
        if (found := asked(on_demand, region, path)) is not None:
            texts[region.name] = found
        elif not (skip_frontmatter or is_built_in(region.name)):  # a hand-written file is judged on its own
            raise CommandError.because(why_unknown(region.name, regions), region.begin.line.at(path))
    return page, {name: closed(region) for name, region in texts.items()}


@lru_cache(maxsize=32)  # many agents may share one prompt
def _page(path: str, text: str, skip_frontmatter: bool) -> MarkedFile:
    page = read_page(ended(text), Source(path, MARKDOWN, has_frontmatter=skip_frontmatter))
    *parts, tail = page.parts
    closer = f"{page.open_fence[1]}\n" if page.open_fence else ""
    return MarkedFile("", False, [*parts, f"{tail}{closer}"], None)

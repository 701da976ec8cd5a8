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
) -> str:
    """The body of a wholly generated file: the prose, with each region at its markers or else at the end.

    Whatever stands between the markers is replaced, so the copy of a hand-written agent file is the same
    before and after that file is brought up to date.
    """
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
    body = fill(page, {name: closed(region) for name, region in texts.items()}, MARKDOWN, path)
    return shielded(ended(_LEADING_BLANK_LINES.sub("", body).rstrip("\n")))


@lru_cache(maxsize=32)  # many agents may share one prompt
def _page(path: str, text: str, skip_frontmatter: bool) -> MarkedFile:
    page = read_page(ended(text), Source(path, MARKDOWN, has_frontmatter=skip_frontmatter))
    *parts, tail = page.parts
    closer = f"{page.open_fence[1]}\n" if page.open_fence else ""
    return MarkedFile("", False, [*parts, f"{tail}{closer}"], None)

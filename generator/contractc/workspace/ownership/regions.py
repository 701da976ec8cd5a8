"""Finds the hand edits in the regions and the frontmatter of a hand-written file."""

from collections.abc import Iterator, Mapping

from contractc.diagnostics import Diagnostic
from contractc.workspace import frontmatter
from contractc.workspace.checksums import with_lf
from contractc.workspace.ownership.history import History
from contractc.workspace.ownership.merge_edits import edits_in_page
from contractc.workspace.regions.markers import split_lines
from contractc.workspace.regions.outlines import Source
from contractc.workspace.regions.pages import MarkedFile, as_merged


def objections_to(
    page: MarkedFile,
    source: Source,
    *,
    old: str,
    fresh: str,
    texts: Mapping[str, str],
    header_edit: Diagnostic | None,
    history: History | None,
) -> tuple[Diagnostic, ...]:
    """Gives what would be lost if `old`, which reads as `page`, became `fresh`, with the regions `texts`."""
    is_edited = header_edit or any(region.is_edited for region in page.regions)
    if is_edited and history and history.is_merging(source.path):
        has_sum = any(frontmatter.is_sum_line(line.text) for line in split_lines(page.header))
        page = as_merged(page, with_header=bool(header_edit) and has_sum)
    return (
        *([header_edit] if header_edit and not page.is_header_merged else []),
        *edits_in_page(page, old, fresh, source, history),
        *_edited_regions(page, texts, source.path),
    )


def _edited_regions(page: MarkedFile, texts: Mapping[str, str], path: str) -> Iterator[Diagnostic]:
    for region in page.regions:
        if region.is_edited and with_lf(region.text) != texts.get(region.name):
            cause = "was edited by hand" if region.sum else "holds text that contractc did not write"
            message = f'region "{region.name}" {cause}; move that text to the registry, or out of the region'
            yield Diagnostic("error", message, region.begin.line.at(path))
        for marker in (region.begin, region.end) if region.name not in texts else ():
            if marker.note:
                message = f'region "{region.name}" is no longer generated; move your note off its marker'
                yield Diagnostic("error", message, marker.line.at(path))

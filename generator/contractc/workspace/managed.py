"""Hand-written files, in which only the frontmatter and the regions are ours."""

from collections.abc import Iterator, Mapping

from contractc.diagnostics import CommandError, Diagnostic, Location
from contractc.workspace import frontmatter
from contractc.workspace.changes import FileChange, State
from contractc.workspace.checksums import with_lf
from contractc.workspace.outputs import Managed
from contractc.workspace.regions.filling import fill, first_ending, last_ending
from contractc.workspace.regions.markers import JAVASCRIPT, MARKDOWN, Syntax, markers, split_lines
from contractc.workspace.regions.outlines import Source
from contractc.workspace.regions.pages import MarkedFile, read_page
from contractc.workspace.regions.wrapping import closed, ended, shielded

_BOM = "\ufeff"
SYNTAXES = {"markdown": MARKDOWN, "javascript": JAVASCRIPT}


def refresh(output: Managed, old: bytes) -> FileChange:
    """With no regions and no frontmatter in `output`, this takes out everything that was ours."""
    syntax = SYNTAXES[output.syntax]
    bom, text = _decoded(old, output.path)
    # A last line without a line break gets one while we work, and loses it again afterwards.
    lent = first_ending(text) if text and not last_ending(text) else ""
    page = read_page(text + lent, Source(output.path, syntax, has_frontmatter=syntax is MARKDOWN))
    texts = {name: _region_text(name, region, syntax, output) for name, region in output.regions.items()}

    header, objection = _header(page, output, first_ending(text))
    fresh = header + fill(page._replace(header=header), texts, syntax, output.path)
    if lent:
        fresh = fresh.removesuffix(last_ending(fresh))
    _hold_to_limit(fresh, output)

    objections = (*([objection] if objection else []), *_edited_regions(page, texts, output.path))
    state: State = "edited" if objections else "stale"
    return FileChange(output.path, state, old, (bom + fresh).encode(), objections, is_hand_written=True)


def _decoded(content: bytes, path: str) -> tuple[str, str]:
    try:
        text = content.decode()
    except UnicodeDecodeError:
        raise CommandError.because("this file is not UTF-8; save it as UTF-8", Location(path)) from None
    return _BOM * text.startswith(_BOM), text.removeprefix(_BOM)


def _region_text(name: str, text: str, syntax: Syntax, output: Managed) -> str:
    # The blank line ends any HTML block above, inside which Prettier would not see its comment.
    text = "\n" + shielded(closed(text)) if syntax is MARKDOWN else ended(text)
    if "contractc:" in text and (marker := next(markers(split_lines(text), syntax), None)):
        raise CommandError.because(
            f'the text for region "{name}" of {output.path} has the line `{marker.line.text.strip()}`, '
            "which would be read back as a marker; put it in a code fence or in backticks",
            output.at,
        )
    return text


def _header(page: MarkedFile, output: Managed, ending: str) -> tuple[str, Diagnostic | None]:
    old = with_lf(page.header)
    if output.frontmatter is None:
        new, objection = frontmatter.release(old), None
    else:
        new, objection = frontmatter.update(old, output.frontmatter, output.path)
    own_endings = {line.text: line.ending for line in reversed(split_lines(page.header))}
    rewritten = "".join(line.text + own_endings.get(line.text, ending) for line in split_lines(new))
    return page.header if new == old else rewritten, None if page.is_header_merged else objection


def _edited_regions(page: MarkedFile, texts: Mapping[str, str], path: str) -> Iterator[Diagnostic]:
    for region in page.regions:
        if region.is_edited and with_lf(region.text) != texts.get(region.name):
            cause = "was edited by hand" if region.sum else "holds text that contractc did not write"
            message = f'region "{region.name}" {cause}; move that text to the registry, or out of the region'
            yield Diagnostic("error", message, region.begin.at(path))


def _hold_to_limit(text: str, output: Managed) -> None:
    if output.max_characters is None:
        return
    size = len(with_lf(text).encode("utf-16-le")) // 2  # hosts count as JavaScript does
    if size > output.max_characters:
        raise CommandError.because(
            f"{output.path} would have {size:,} characters, "
            f"and its host takes {output.max_characters:,}; list only the `agents` that it needs",
            output.at,
        )

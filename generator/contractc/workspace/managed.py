"""Hand-written files, in which only the frontmatter and the regions are ours."""

from collections.abc import Container, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from contractc.diagnostics import CommandError, Diagnostic, Problems
from contractc.workspace import frontmatter, toml_agents
from contractc.workspace.changes import FileChange, State
from contractc.workspace.checksums import with_lf
from contractc.workspace.disk import decoded
from contractc.workspace.outputs import Managed, SyntaxName
from contractc.workspace.ownership.history import History
from contractc.workspace.ownership.own_values import check_own_values
from contractc.workspace.ownership.regions import objections_to
from contractc.workspace.regions.filling import fill, first_ending, last_ending
from contractc.workspace.regions.markers import MARKDOWN, SYNTAXES, TEXT, Syntax, markers, split_lines
from contractc.workspace.regions.names import asked, is_built_in, why_unknown
from contractc.workspace.regions.outlines import Source
from contractc.workspace.regions.pages import MarkedFile, read_page
from contractc.workspace.regions.wrapping import closed, ended, shielded

_MARKDOWN_SUFFIXES = (".md", ".markdown")


class Context(NamedTuple):
    """What else bears on a hand-written file."""

    others: Sequence[Managed] = ()  # the other outputs for the same file
    earlier_regions: Container[str] = ()  # what the manifest says that we filled last time
    is_dropped: bool = False  # the registry no longer names the file
    history: History | None = None
    prettier: bool = True  # whether markdown gets the comments that turn it off


_ALONE = Context()


def syntax_of(outputs: Sequence[Managed]) -> SyntaxName:
    asked_for = {output.syntax for output in outputs}
    if asked_for == {"text"} and outputs[0].path.lower().endswith(_MARKDOWN_SUFFIXES):
        return "markdown"
    return next(name for name in SYNTAXES if name in asked_for)


def refresh(output: Managed, old: bytes, context: Context = _ALONE) -> FileChange:
    """Gives the change that brings a hand-written file up to date.

    With no regions and no frontmatter in `output`, it takes out all that was ours.
    """
    if not (output.syntax == "markdown" and toml_agents.is_toml(output.path)):
        return _refresh_text(output, old, context)
    bom, text = decoded(old, output.path)
    prose = partial(_refresh_text, output._replace(frontmatter=None), context=context)
    fresh, change = toml_agents.refresh(output.path, text, output.frontmatter, prose)
    return change._replace(old=old, new=(bom + fresh).encode())


def objections_to_taking_over(output: Managed, text: str) -> Sequence[Diagnostic]:
    """Gives what would stop a file's first `refresh`. One with a sum of ours is taken over already."""
    parts = ("frontmatter", "settings", *(f"end {name}" for name in output.regions))
    if any(f"contractc:{part} sum=" in text for part in parts):
        return ()
    try:
        return refresh(output, text.encode()).objections
    except CommandError as refusal:
        return refusal.diagnostics


def _refresh_text(output: Managed, old: bytes, context: Context) -> FileChange:
    path, outputs = output.path, [output, *context.others]
    syntax = SYNTAXES[syntax_of(outputs)]
    bom, text = decoded(old, path)
    # A last line without a line break gets one while we work, and loses it again afterwards.
    lent = first_ending(text) if text and not last_ending(text) else ""
    source = Source(path, syntax, has_frontmatter=syntax is MARKDOWN)
    page = read_page(text + lent, source)
    texts = _region_texts(page, outputs, syntax, context)

    values = next((each.frontmatter for each in outputs if each.frontmatter is not None), None)
    header, objection = _header(page, values, path, first_ending(text))
    fresh = header + fill(page._replace(header=header), texts, syntax, path)
    if lent:
        fresh = fresh.removesuffix(last_ending(fresh))
    for each in outputs:
        _hold_to_limit(fresh, each)

    if page.regions and syntax is TEXT:
        prose = "".join(part for part in page.parts if isinstance(part, str))
        check_own_values(text, prose, fresh, page.regions[0].begin.line.at(path))
    objections = objections_to(
        page, source, old=text, fresh=fresh, texts=texts, header_edit=objection, history=context.history
    )
    state: State = "edited" if objections else "stale"
    return FileChange(path, state, old, (bom + fresh).encode(), objections, True, tuple(texts))


def _region_texts(
    page: MarkedFile, outputs: Sequence[Managed], syntax: Syntax, context: Context
) -> dict[str, str]:
    """Gives the fresh text of each region that the file is to have."""
    path, problems = outputs[0].path, Problems()
    present = {region.name: region for region in page.regions}
    texts = {}
    for output in outputs:
        for name, text in {**output.regions, **output.typed}.items():
            texts[name] = _region_text(name, text, syntax, output, context)
            if name in output.typed and name not in present:
                problems.error(output.at, _why_markers_are_needed(name, syntax, path))
    for name, region in present.items():
        for output in outputs:
            try:
                if name not in texts and (found := asked(output.on_demand, region, path)) is not None:
                    texts[name] = _region_text(name, found, syntax, output, context)
            except CommandError as refusal:
                problems.extend(refusal.diagnostics)
                texts[name] = ""
        if not (name in texts or name in context.earlier_regions or context.is_dropped or is_built_in(name)):
            problems.error(region.begin.line.at(path), why_unknown(name, texts))
    problems.raise_errors()
    return texts


def _why_markers_are_needed(name: str, syntax: Syntax, path: str) -> str:
    how = ", each in a `#`, `//`, `--` or `<!-- -->` comment," if syntax is TEXT else ""
    return (
        f'{path} has no region "{name}"; '
        f"put the two lines `{syntax.begin(name)}` and `{syntax.end(name)}`{how} where its text belongs"
    )


def _region_text(name: str, text: str, syntax: Syntax, output: Managed, context: Context) -> str:
    """Gives the lines that go between a region's markers."""
    if syntax is not MARKDOWN:
        text = ended(text)
    elif context.prettier:
        # The blank line ends any HTML block above, inside which Prettier would not see its comment.
        text = "\n" + shielded(closed(text))
    else:
        text = f"\n{closed(text)}\n"
    if "contractc:" in text and (marker := next(markers(split_lines(text), syntax), None)):
        raise CommandError.because(
            f'the text for region "{name}" of {output.path} has the line `{marker.line.text.strip()}`, '
            "which would be read back as a marker; "
            + ("put it in a code fence or in backticks" if syntax is MARKDOWN else "reword it"),
            output.at,
        )
    return text


def _header(
    page: MarkedFile, values: Mapping[str, Any] | None, path: str, ending: str
) -> tuple[str, Diagnostic | None]:
    old = with_lf(page.header)
    if values is None:
        new, objection = frontmatter.release(old), None
    else:
        new, objection = frontmatter.update(old, values, path)
    own_endings = {line.text: line.ending for line in reversed(split_lines(page.header))}
    rewritten = "".join(line.text + own_endings.get(line.text, ending) for line in split_lines(new))
    return page.header if new == old else rewritten, objection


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

"""What the name in a marker stands for."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from contractc.diagnostics import CommandError
from contractc.workspace.outputs import RegionText
from contractc.workspace.regions.pages import Region

_BUILT_IN = re.compile(r"input|output|delegation|block:.+|registry")


def is_built_in(name: str) -> bool:
    """Tells whether a region is one that an agent or a script may have markers for while it has no use for
    them.
    """
    return _BUILT_IN.fullmatch(name) is not None


def asked(on_demand: RegionText | None, region: Region, path: str) -> str | None:
    """Gives the text for a region that its author typed. An error that has no place gets the marker's."""
    try:
        return on_demand(region.name) if on_demand else None
    except CommandError as refusal:
        at = region.begin.line.at(path)
        raise CommandError(error._replace(at=error.at or at) for error in refusal.diagnostics) from None


def why_unknown(name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name, known, n=1, cutoff=0.8)
    advice = (
        f'did you mean "{close[0]}"?'
        if close
        else "correct its name, remove it, or ask for it in `targets.docs.inline` or `targets.templates`"
    )
    return f'unknown region "{name}"; {advice}'

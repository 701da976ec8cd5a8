"""Changes to the bounds of a scalar or a list. A tighter one rejects values; a looser one was a guarantee."""

from collections.abc import Iterator
from math import inf

from contractc import ir
from contractc.diagnostics import Location
from contractc.diff.changes import LOOSENS, Change, Effect, setting

# Each bound, with what leaving it out amounts to.
_LOWER = {"minimum": -inf, "min_length": 0, "min_items": 0}
_UPPER = {"maximum": inf, "max_length": inf, "max_items": inf}
_STYLES = (None, "line", "paragraph")  # each forbids all that the one before it does


def bound_changes(subject: str, at: Location, old: ir.Type, new: ir.Type) -> Iterator[Change]:
    for key, unset in (_LOWER | _UPPER).items():
        written = old.limits.get(key), new.limits.get(key)
        before, after = (unset if bound is None else bound for bound in written)
        if before != after:
            is_tighter = after > before if key in _LOWER else after < before
            yield from setting(Effect.REJECTS if is_tighter else LOOSENS, subject, at, key, *written)


def scalar_changes(subject: str, at: Location, old: ir.Scalar, new: ir.Scalar) -> Iterator[Change]:
    yield from bound_changes(subject, at, old, new)

    is_stricter = _STYLES.index(new.limits.get("style")) > _STYLES.index(old.limits.get("style"))
    yield from setting(
        Effect.REJECTS if is_stricter else LOOSENS,
        subject,
        at,
        "style",
        old.limits.get("style"),
        new.limits.get("style"),
    )

    # Whether one pattern takes all that another does is not worked out.
    before, after = (
        scalar.limits["pattern"].ecma if "pattern" in scalar.limits else None for scalar in (old, new)
    )
    effect = (LOOSENS if before else Effect.NONE) | (Effect.REJECTS if after else Effect.NONE)
    yield from setting(effect, subject, at, "pattern", before, after)

    for quality_check in ("format", "sentences", "lint"):
        checks = old.limits.get(quality_check), new.limits.get(quality_check)
        yield from setting(Effect.NONE, subject, at, quality_check, *checks)

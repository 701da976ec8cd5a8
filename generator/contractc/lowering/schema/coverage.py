"""Which rules a profile's schema enforces, and which rest on prose until the reply is checked."""

from collections.abc import Iterator
from typing import NamedTuple

from contractc import ir
from contractc.lowering.phrases import Limit, all_limits, clauses_words
from contractc.lowering.schema.profiles import PROFILES, Profile


class Coverage(NamedTuple):
    field: str
    rule: str
    is_enforced: bool


def coverage(record: ir.Record, profile: str, *, is_root: bool) -> Iterator[Coverage]:
    """Gives a record's own limits and conditions, in the same order for every profile.

    Types, enum values, plainly required fields and closed objects are left out, since every profile enforces
    them. So are quality checks, since none does.
    """
    chosen = PROFILES[profile]
    for member in ir.members_of(record):
        for form in member.forms:
            for limit in all_limits(form.field.type):
                if limit.keywords:
                    yield Coverage(member.name, limit.words, keeps(chosen, limit))
        for clause in member.clauses:
            is_enforced = not is_root and _binds(chosen, record, clause)
            yield Coverage(member.name, clauses_words([clause])[0], is_enforced)


def kept_of(profile: Profile, limit: Limit) -> dict[str, object]:
    return profile.relaxed(limit.keywords) if limit.is_regular or not profile.is_strict else {}


def keeps(profile: Profile, limit: Limit) -> bool:
    return bool(limit.keywords) and kept_of(profile, limit) == limit.keywords


def _binds(profile: Profile, record: ir.Record, clause: ir.Clause) -> bool:
    """Branches settle whatever depends on the variant alone."""
    on_variant = all(test.field == record.discriminator for test in clause.when)
    return profile.conditionals or (profile.is_strict and on_variant)

"""What each reader of a schema can take. A profile only ever relaxes the contract."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from contractc.runtime.profiles import sends_nulls


@dataclass(frozen=True, eq=False, kw_only=True)
class Profile:
    name: str
    keywords: frozenset[str]  # those that it takes for the limits of a scalar or a list
    largest_min_items: int | None = None
    conditionals: bool = False  # `if`, `then` and `else`, below the root
    is_strict: bool = False  # a constrained decoder: it emits only JSON, and variants are `anyOf` branches
    ceilings: Mapping[str, int] = field(default_factory=dict)  # by the names of `ceilings.MEASURES`

    @property
    def nulls(self) -> bool:
        """Every property is required, and null stands for one that is left out."""
        return sends_nulls(self.name)

    def relaxed(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        kept = {keyword: value for keyword, value in keywords.items() if keyword in self.keywords}
        if "minItems" in kept and self.largest_min_items is not None:
            kept["minItems"] = min(kept["minItems"], self.largest_min_items)
        return kept


_RANGE = frozenset({"minimum", "maximum"})
_LENGTH = frozenset({"minLength", "maxLength"})
_COUNT = frozenset({"minItems", "maxItems"})

PROFILES: Mapping[str, Profile] = {
    profile.name: profile
    for profile in (
        Profile(name="direct", keywords=_RANGE | _LENGTH | _COUNT | {"pattern", "not"}, conditionals=True),
        Profile(name="portable", keywords=_RANGE | _LENGTH | _COUNT | {"pattern"}),
        Profile(
            name="anthropic-strict",
            # The API documents `pattern`, but the SDK's own transform takes it out.
            keywords=frozenset({"minItems"}),
            largest_min_items=1,
            is_strict=True,
            ceilings={"optional fields": 24, "unions": 16, "objects with no field": 0},
        ),
        Profile(
            name="openai-strict",
            keywords=_RANGE | _COUNT | {"pattern"},
            is_strict=True,
            ceilings={
                "fields": 5_000,
                "levels of objects": 10,
                "enum values": 1_000,
                "characters in names and enum values": 120_000,
                "characters in an enum of over 250 values": 15_000,
            },
        ),
        Profile(name="gemini", keywords=_RANGE | _COUNT, is_strict=True),
    )
}

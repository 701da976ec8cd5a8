"""What each reader of a schema can take. A profile only ever relaxes the contract."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from contractc import ir
from contractc.runtime.core.profiles import ENCODINGS, Encoding


@dataclass(frozen=True, eq=False, kw_only=True)
class Profile:
    name: str
    takes_default: bool = False  # which keywords of limits it takes is in their own records
    largest_min_items: int | None = None
    conditionals: bool = False  # `if`, `then` and `else`, below the root
    recursion: Literal["any", "optional", "none"] = "any"  # the fields through which a type may hold itself
    tags_first: bool = False  # the objects of an `anyOf` must not start alike
    is_strict: bool = False  # a constrained decoder: it emits only JSON, and variants are `anyOf` branches
    limits: Mapping[str, int] = field(default_factory=dict)  # by the names of `provider_limits.MEASURES`

    @property
    def encoding(self) -> Encoding:
        return ENCODINGS[self.name]

    def relaxed(self, keywords: Mapping[str, Any]) -> dict[str, Any]:
        """Gives those of a limit's keywords that the provider takes, with values that it takes."""
        kept = {
            keyword: value
            for keyword, value in keywords.items()
            if self.name not in ir.CONSTRAINTS[ir.LIMIT_KEYS[keyword]].lacking_in
        }
        if "minItems" in kept and self.largest_min_items is not None:
            kept["minItems"] = min(kept["minItems"], self.largest_min_items)
        if "format" in kept and self.name in ir.FORMATS[kept["format"]].lacking_in:
            del kept["format"]
        return kept


PROFILES: Mapping[str, Profile] = {
    profile.name: profile
    for profile in (
        Profile(name="direct", takes_default=True, conditionals=True),
        Profile(name="portable", takes_default=True),
        Profile(
            name="anthropic-strict",
            recursion="none",
            largest_min_items=1,
            is_strict=True,
            limits={"optional fields": 24, "unions": 16},
        ),
        Profile(
            name="openai-strict",
            tags_first=True,
            is_strict=True,
            limits={
                "fields": 5_000,
                "levels of objects": 10,
                "enum values": 1_000,
                "characters in names and enum values": 120_000,
                "characters in an enum of over 250 values": 15_000,
            },
        ),
        Profile(name="gemini", recursion="optional", is_strict=True),
    )
}

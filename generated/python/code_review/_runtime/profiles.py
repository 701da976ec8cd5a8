# Generated from registry.yaml. Edit that, then run `contractc generate`.
# fmt: off
# ruff: noqa
"""What reading a reply has to know about the schema profiles."""

from .wording import unknown

PROFILE_NAMES = ("direct", "portable", "anthropic-strict", "openai-strict", "gemini")

# Their decoders cannot leave a field out, so they send null in its place.
NULL_PROFILES = ("openai-strict",)


def sends_nulls(profile: str) -> bool:
    if profile not in PROFILE_NAMES:
        raise LookupError(unknown("profile", profile, PROFILE_NAMES))
    return profile in NULL_PROFILES

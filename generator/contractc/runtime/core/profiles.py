"""What reading a reply has to know about the schema profiles."""

from typing import NamedTuple

from .wording import unknown


class Encoding(NamedTuple):
    """The other forms in which a profile carries what its provider lacks."""

    nulls: bool = False  # no field can be left out, so null stands in
    pairs: bool = False  # a map is a list of {key, value}
    json_text: bool = False  # an `any` value is JSON in a string


ENCODINGS = {
    "direct": Encoding(),
    "portable": Encoding(),
    "anthropic-strict": Encoding(pairs=True, json_text=True),
    "openai-strict": Encoding(nulls=True, pairs=True, json_text=True),
    "gemini": Encoding(json_text=True),
}
PROFILE_NAMES = tuple(ENCODINGS)


def encoding_of(profile: str) -> Encoding:
    if profile not in ENCODINGS:
        raise LookupError(unknown("profile", profile, PROFILE_NAMES))
    return ENCODINGS[profile]

"""What each `format` means. The checkers run a format's pattern and know nothing else about it.

A pattern must match the whole text, and means the same to Python and to JavaScript in Unicode mode.
"""

from collections.abc import Mapping
from typing import NamedTuple


class Format(NamedTuple):
    words: str
    example: str
    pattern: str | None = None  # without one it is only advice, and no keyword of JSON Schema
    lacking_in: tuple[str, ...] = ()  # the profiles whose providers do not take the keyword


# RFC 3339, without leap seconds, and without the year 0, which Python cannot hold.
_LEAP_YEAR = "[0-9]{2}(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00"
_DAY_OF_ANY_YEAR = (
    "(?:0[1-9]|1[0-2])-(?:0[1-9]|1[0-9]|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31"
)
_DATE = f"(?!0000)(?:[0-9]{{4}}-(?:{_DAY_OF_ANY_YEAR})|(?:{_LEAP_YEAR})-02-29)"
_HOUR_AND_MINUTE = "(?:[01][0-9]|2[0-3]):[0-5][0-9]"
_TIME = rf"{_HOUR_AND_MINUTE}:[0-5][0-9](?:\.[0-9]+)?(?:[Zz]|[+-]{_HOUR_AND_MINUTE})"

_HEX = "[0-9A-Fa-f]"
_OCTET = "(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9])"
_IPV4 = rf"{_OCTET}(?:\.{_OCTET}){{3}}"
_GROUP = f"{_HEX}{{1,4}}"
_LAST_TWO = f"(?:{_GROUP}:{_GROUP}|{_IPV4})"


def _up_to(groups: int) -> str:
    return f"(?:(?:{_GROUP}:){{0,{groups - 1}}}{_GROUP})?" if groups else ""


# `::` stands for at least one of the eight groups.
_BEFORE_LAST_TWO = [f"(?:{_GROUP}:){{6}}", *(f"{_up_to(n)}::(?:{_GROUP}:){{{5 - n}}}" for n in range(6))]
_IPV6 = f"(?:(?:{'|'.join(_BEFORE_LAST_TWO)}){_LAST_TWO}|{_up_to(6)}::{_GROUP}|{_up_to(7)}::)"

# RFC 3986. Percent escapes are checked by one lookahead, so that each part is one character class.
_PLAIN = "-A-Za-z0-9._~!$&'()*+,;=%"
_HOST = rf"(?:\[(?:{_IPV6}|[Vv]{_HEX}+\.[{_PLAIN}:]+)\]|[{_PLAIN}]*)"
_AUTHORITY = f"(?:[{_PLAIN}:]*@)?{_HOST}(?::[0-9]*)?"
_URI = (
    f"(?!.*%(?!{_HEX}{{2}}))[A-Za-z][-A-Za-z0-9+.]*:"
    f"(?://{_AUTHORITY}(?:/[{_PLAIN}:@/]*)?|(?!//)[{_PLAIN}:@/]*)"
    rf"(?:\?[{_PLAIN}:@/?]*)?(?:#[{_PLAIN}:@/?]*)?"
)

# RFC 5321, with its limits of 254 characters in all, 64 before the `@` and 63 in a label.
_ATOM = "[-A-Za-z0-9!#$%&'*+/=?^_`{|}~]+"
_LOCAL_PART = rf'(?:{_ATOM}(?:\.{_ATOM})*|"(?:[ !#-\[\]-~]|\\[ -~])*")'
_LABEL = "(?![-A-Za-z0-9]{64})[A-Za-z0-9]+(?:-+[A-Za-z0-9]+)*"
_DOMAIN = rf"(?:{_LABEL}(?:\.{_LABEL})*|\[(?:{_IPV4}|[Ii][Pp][Vv]6:{_IPV6})\])"
_EMAIL = f"(?!.{{255}})(?!.{{65,}}@){_LOCAL_PART}@{_DOMAIN}"

FORMATS: Mapping[str, Format] = {
    "path": Format("a file path", "path/to/file"),
    "date": Format("a date as YYYY-MM-DD", "2000-01-31", _DATE),
    "date-time": Format(
        "a date and time with its zone, as YYYY-MM-DDThh:mm:ssZ",
        "2000-01-31T12:00:00Z",
        f"{_DATE}[Tt]{_TIME}",
    ),
    "time": Format("a time with its zone, as hh:mm:ssZ", "12:00:00Z", _TIME),
    "uuid": Format(
        "a UUID",
        "00000000-0000-4000-8000-000000000000",
        f"{_HEX}{{8}}(?:-{_HEX}{{4}}){{3}}-{_HEX}{{12}}",
        lacking_in=("gemini",),
    ),
    "uri": Format("a URI with its scheme", "https://example.com/", _URI, ("openai-strict", "gemini")),
    "email": Format("an email address", "name@example.com", _EMAIL, lacking_in=("gemini",)),
}

"""Each format, against what its standard says and against Ajv's reading of it."""

import datetime
import ipaddress
import json
import random
import re

import pytest

from contractc.ir import FORMATS
from support.project import ROOT, Project

# For each format, texts that it takes and texts that it refuses.
CASES = {
    "date": (
        ["2024-02-29", "2000-02-29", "0001-01-01"],
        ["1900-02-29", "2024-04-31", "2024-1-01", "２０２４-01-01"],
    ),
    "date-time": (
        ["2024-01-31T23:59:59Z", "2024-01-31t00:00:00.123456789z", "2024-01-31T10:00:00-23:59"],
        ["2024-01-31T10:00:00", "2024-01-31T24:00:00Z", "2024-01-31T10:00Z", "2024-01-31T10:00:00+24:00"],
    ),
    "time": (["08:30:00Z", "23:59:59.9+05:30"], ["08:30:00", "8:30:00Z", "08:60:00Z"]),
    "uuid": (["123E4567-e89b-12d3-a456-426614174000"], ["123e4567e89b12d3a456426614174000", "{0}"]),
    "uri": (
        [
            "https://u:p@example.com:80/a%20b?c=d/?#e",
            "mailto:a@example.com",
            "file:///etc",
            "http://[2001:db8::7]/",
        ],
        ["example.com", "//example.com", "http://a b", "http://a/%zz", "http://[:::]/", "http://é.example"],
    ),
    "email": (
        ["a.b+c@example.com", "o'x@a-b.example.org"],
        ["a..b@example.com", "a@-b.com", "a", "a@b@c.com", "@a.com"],
    ),
}


def takes(name, text):
    return bool(re.fullmatch(FORMATS[name].pattern, text))


def test_an_email_address_is_held_to_the_lengths_of_its_parts():
    assert takes("email", f"{'a' * 64}@{'b' * 63}.org") and takes("email", "a@[ipv6:::1]")
    assert not takes("email", f"{'a' * 65}@b.org") and not takes("email", f"a@{'b' * 64}.org")


@pytest.mark.parametrize("name", [name for name, format_ in FORMATS.items() if format_.pattern])
@pytest.mark.slow
def test_python_javascript_and_ajv_agree(name):
    good, bad = CASES.get(name, ([], []))
    good, bad = [*good, FORMATS[name].example], [*bad, "", FORMATS[name].example + "\n"]
    code = """
        import { readFileSync } from "node:fs";
        import Ajv from "ajv";
        import addFormats from "ajv-formats";
        const [format, pattern, texts] = JSON.parse(readFileSync(0, "utf8"));
        const ajv = addFormats(new Ajv()).compile({ type: "string", format });
        const ours = new RegExp(`^(?:${pattern})$`, "u");
        console.log(JSON.stringify([texts.map((text) => ours.test(text)), texts.map((text) => ajv(text))]));
    """
    expected = [True] * len(good) + [False] * len(bad)
    assert [takes(name, text) for text in good + bad] == expected
    ours, ajv = json.loads(
        Project(ROOT).node(code, stdin=json.dumps([name, FORMATS[name].pattern, good + bad]))
    )
    assert ours == expected
    assert ajv[: len(good)] == expected[: len(good)] and not all(ajv[len(good) :])


def test_a_leap_second_and_the_year_zero_are_refused():
    assert not takes("date-time", "1998-12-31T23:59:60Z") and not takes("date", "0000-01-01")


def agrees(parse, text, is_taken):
    try:
        parse(text)
    except ValueError:
        return not is_taken
    return is_taken


def test_the_calendar_and_ip_addresses_are_those_of_the_standard_library():
    rng = random.Random(0)
    for _ in range(3000):
        year = rng.choice([rng.randint(0, 9999), 100 * rng.randint(0, 99)])
        text = (
            f"{year:04}-{rng.choice([2, rng.randint(0, 13)]):02}-{rng.choice([0, 1, 28, 29, 30, 31, 32]):02}"
        )
        assert agrees(datetime.date.fromisoformat, text, takes("date", text)), text
        address = ":".join(rng.choices(["", "1", "abcd", "1.2.3.4"], [2, 6, 3, 0.3], k=rng.randint(2, 9)))
        assert agrees(ipaddress.IPv6Address, address, takes("uri", f"http://[{address}]/")), address

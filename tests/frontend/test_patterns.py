import itertools
import json
import random
import re

import pytest

from contractc.frontend.patterns import UnusablePattern, compile_pattern, why_slow

PIECES = [
    *"ab1 -é🙂.^$|*+?(){}[]/&~#",
    *(r"\d", r"\D", r"\w", r"\W", r"\s", r"\S", r"\b", r"\n", r"\-", r"\.", r"\#", r"\x41", r"\u00e9", r"\\"),
    *(
        "(a|b)",
        "(?:1",
        "(?=a",
        "(?!b",
        "{2}",
        "{1,2}",
        "{1,}",
        "[a-c]",
        "[^a]",
        r"[\s\S]",
        r"[^\S]",
        r"[\w-]",
    ),
]
LETTERS = [*"aab1A -é🙂._{}[]#&\\", "\n", "\r", "\u2028", "\u00a0", "\ufeff", "\x1c", "\x85", "٣", "ſ"]


@pytest.mark.slow
def test_every_accepted_pattern_matches_the_same_texts_in_python_and_node(project):
    rng = random.Random(1)
    texts = ["".join(rng.choices(LETTERS, k=rng.randint(0, 4))) for _ in range(150)] + LETTERS
    patterns = []
    while len(patterns) < 1500:
        try:
            patterns.append(compile_pattern("".join(rng.choices(PIECES, k=rng.randint(1, 5)))))
        except UnusablePattern:
            continue
    script = """
        import { readFileSync } from "node:fs";
        const [patterns, texts] = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(patterns.map((p) => texts.map((text) => new RegExp(p, "u").test(text)))));
    """
    in_node = json.loads(project.node(script, json.dumps([[pattern.ecma for pattern in patterns], texts])))
    for pattern, verdicts in zip(patterns, in_node, strict=True):
        differing = [
            t for t, hit in zip(texts, verdicts, strict=True) if hit != bool(re.search(pattern.python, t))
        ]
        assert not differing, pattern


@pytest.mark.parametrize(
    "source",
    [
        *("(?i)a", "(?P<n>a)", "(?<n>a)", "(?<=a)b", "(?>a)", r"(a)\1", r"\Aa", r"a\Z", r"\p{L}", r"a\B"),
        *("a++", "a{,3}", "a{3,1}", "*a", "(a", "a)", "[a", "[]", "[^]", "[[:alpha:]]", r"[\w-.]", "[z-a]"),
        *("(?=a)*", r"\ud83d", "a\\", "(" * 70 + ")" * 70),
    ],
)
def test_the_rest_is_refused(source):
    with pytest.raises(UnusablePattern):
        compile_pattern(source)


def test_a_pattern_keeps_its_spelling_but_for_escapes_that_javascript_refuses():
    assert compile_pattern(r"^\d{3}[\-a]\.(x+){2}$").ecma == r"^\d{3}[\-a]\.(x+){2}$"
    assert compile_pattern(r"a\-b\#{").ecma == r"a-b#\{"


@pytest.mark.parametrize(
    "source",
    [
        r"^[a-z0-9]+(-[a-z0-9]+)*$",
        r"^([a-z]+\.)+[a-z]{2,}$",
        r"^(/[^/]+)+/?$",
        r"^\w+(\s*,\s*\w+)*$",
        r"^(\w+(,|$))+$",
        r"^([A-Z][a-z]*)+$",
        r"^\S+(\s+\S+)*$",
        r'^"[^"\\]*(\\.[^"\\]*)*"$',
        r"^(([0-9a-f]{2})+;)*$",
        r"^(\.[a-z]([a-z-]{0,61}[a-z])?_*)+$",
        r"^((?!--)[а-я]+ )*$",
        r"^(?:0|[1-9]\d*|\d*[a-z-][0-9a-z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-z-][0-9a-z-]*))*$",
    ],
)
def test_a_repeat_that_a_delimiter_keeps_linear_is_accepted(source):
    assert compile_pattern(source).ecma == source
    assert why_slow(source) is None


@pytest.mark.parametrize(
    "source",
    [
        *("(a+)+", "(a*)*", "(a+?)+?", "(a{2,}){2,}", r"(\w+\s?)*", "(-?[a-z]+)*", "(-[a-z-]+)*", "(.*,)*"),
        *("(-a*a*)*", "(-(a|a)+)*", "(-a+(|))*", "(-(a?)*)*", r"(_\w+)*", "(?=(a+)+b)", "((a+)+$)?"),
        *(r"(\u3000[^a]+)*", r"([\u0400-\u0450][ѐ-ӿ]*)+", r"(\s[^\x00-\u2fff]*)+", "(a{1,500}b*)+"),
        "(-(((a{99}){99}){99})+)*",  # too large to work out
    ],
)
@pytest.mark.slow
def test_a_nested_repeat_that_may_be_exponential_is_refused(source):
    with pytest.raises(UnusablePattern, match="exponential"):
        compile_pattern(source)


@pytest.mark.parametrize("source", ["(a|a)*", r"(\w|\d)+", "(a{1,20})+", "(a|b|ab)*"])
def test_another_exponential_repeat_is_usable_and_has_a_reason_to_warn(source):
    compile_pattern(source)
    assert why_slow(f"^x{source}$").startswith(f"`{source}` may match one text in several ways")


def random_part(rng, depth):
    """Its source, and a backtracking matcher: from a text and an offset, the end of each way to match."""
    kind = rng.choice(["class", "sequence", "sequence", "choice", "repeat", "repeat"]) if depth else "class"
    if kind == "class":
        members = rng.choice(["a", "b", "-", "-", "ab"])
        return f"[{members}]", lambda text, at: [at + 1] if text[at] in members else []
    source, one = random_part(rng, depth - 1)
    if kind == "repeat":
        counts = {"*": (0, None), "+": (1, None), "?": (0, 1), "{2}": (2, 2), "{1,2}": (1, 2)}
        sign = rng.choice([*counts, "*", "+"])
        return f"({source}){sign}", repeated(one, *counts[sign])
    more, other = random_part(rng, depth - 1)
    if kind == "choice":
        return f"({source}|{more})", lambda text, at: itertools.chain(one(text, at), other(text, at))
    return source + more, lambda text, at: (end for middle in one(text, at) for end in other(text, middle))


def repeated(one, least, most):
    def ends(text, at, rounds=0):
        for end in one(text, at) if rounds != most else []:
            yield from ends(text, end, rounds + 1) if end > at or rounds < least else [end]
        if rounds >= least:
            yield at

    return ends


class Metered:
    """A text that can be read only so often."""

    def __init__(self, text, reads):
        self.text, self.reads = text, reads

    def __getitem__(self, at):
        self.reads -= 1
        if self.reads < 0:
            raise TimeoutError
        return self.text[at]


def is_linear(ends):
    """Tries every way, as an engine does before it gives up. Two ways to match a word would make 4,096."""
    try:
        for word in (word for size in (1, 2, 3) for word in itertools.product("ab-", repeat=size)):
            list(ends(Metered([*word * 12, "!"], reads=400), 0))
    except TimeoutError:
        return False
    return True


@pytest.mark.slow
def test_what_is_accepted_without_a_warning_backtracks_a_linear_number_of_times():
    rng = random.Random(1)
    linear = {True: [], False: []}
    for _ in range(400):
        source, one = random_part(rng, 3)
        try:
            is_accepted = bool(compile_pattern(f"({source})*")) and not why_slow(f"({source})*")
        except UnusablePattern:
            is_accepted = False
        linear[is_accepted].append((source, is_linear(repeated(one, 0, None))))
    assert [source for source, verdict in linear[True] if not verdict] == []
    assert sum("+" in source or "*" in source for source, _ in linear[True]) > 30
    # The count does tell: it catches nearly all of the others, with words this short.
    assert sum(verdict for _, verdict in linear[False]) < len(linear[False]) / 10

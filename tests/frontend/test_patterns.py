import json
import random
import re

import pytest

from contractc.frontend.patterns import UnusablePattern, compile_pattern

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
        *("(a+)+", "(a*b)*", "((a{2,})c)+", "(?=a)*", r"\ud83d", "a\\", "(" * 70 + ")" * 70),
    ],
)
def test_the_rest_is_refused(source):
    with pytest.raises(UnusablePattern):
        compile_pattern(source)


def test_a_pattern_keeps_its_spelling_but_for_escapes_that_javascript_refuses():
    assert compile_pattern(r"^\d{3}[\-a]\.(x+){2}$").ecma == r"^\d{3}[\-a]\.(x+){2}$"
    assert compile_pattern(r"a\-b\#{").ecma == r"a-b#\{"

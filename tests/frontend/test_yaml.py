import pytest

from contractc import yaml12
from contractc.diagnostics import CommandError, Problems


@pytest.mark.parametrize(
    ("written", "value"),
    [
        *((text, text) for text in ("no", "on", "Yes", "1:30", "1_000", "2026-01-31", "0b11", "=", "1.2.3")),
        ("08", 8),
        ("010", 10),
        ("0o10", 8),
        ("0x1F", 31),
        ("1e3", 1000.0),
        ("-.5", -0.5),
        ("TRUE", True),
        ("~", None),
        ("'12'", "12"),
        ("!!str 12", "12"),
        ("a\u2028 b\x85c", "a\u2028 b\x85c"),
        ('"a \u2029 b"', "a \u2029 b"),
    ],
)
def test_scalars_follow_yaml_1_2(written, value):
    loaded = yaml12.load(f"key: {written}\n")["key"]
    assert (loaded, type(loaded)) == (value, type(value))


def test_keys_are_always_text():
    assert yaml12.load("404: a\ntrue: b\nnull: c") == {"404": "a", "true": "b", "null": "c"}


def test_a_key_beats_a_merged_one_wherever_it_stands():
    text = "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {z: 3, <<: [*a, *b], x: 3}"
    assert yaml12.load(text)["c"] == {"x": 3, "y": 1, "z": 3}


def test_positions_count_characters_and_only_line_feeds():
    root = yaml12.compose("a: x\u2028y\nb: [é🙂, here]\n", "r.yaml", Problems())
    assert root.get("b").items[1].at == ("r.yaml", 2, 9, "b: [é🙂, here]")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a:\n\tb: 1", 2, "not tabs"),
        ('a: "C:\\dir"', 1, "single quotes"),
        ("a: [1, 2\nb: 3", 2, "close the bracket"),
        ("a: 1\n---\nb: 2", 3, "second YAML document"),
        ("a: &base 1\nb: *bsae", 2, 'did you mean "base"'),
        ("a: &a [*a]", 1, "unknown anchor"),
        ("é: 1\nb: \x00", 2, "U+0000"),
        ("a: 1\nb:\xa0c\nd: 2", 2, "no-break space"),
        ("a: .nan", 1, "JSON has no number"),
        ("a: " + "9" * 5000, 1, "JSON has no number"),
        ("a: !!python/object:os.system x", 1, "tags"),
        ("a: {{ customer }}", 1, "a key must be text"),
        ("a:\n  __proto__: 1", 2, "JavaScript"),
        ("a: {<<: 1}", 1, "merges mappings"),
    ],
)
def test_faults_name_their_line_and_cause(text, line, cause):
    with pytest.raises(CommandError) as refusal:
        yaml12.load(text)
    [fault] = refusal.value.diagnostics
    assert fault.at.line == line
    assert cause in fault.message

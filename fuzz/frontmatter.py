"""Fuzzes the reading, recovery and updating of frontmatter. It needs atheris, and is not part of CI.

PYTHONPATH=generator python fuzz/frontmatter.py -max_total_time=600 -len_control=0 -max_len=80
"""

import re
import sys

import atheris

with atheris.instrument_imports(include=["contractc"]):
    from contractc import yaml12
    from contractc.diagnostics import CommandError
    from contractc.workspace import frontmatter
    from contractc.workspace.ownership.formatting import in_our_layout

# Random bytes seldom spell YAML, so each byte above ASCII stands for one of these.
PHRASES = [
    *(f"\n{key}: " for key in ("name", "description", "tools", "model", "hooks", "user", "Note", "other")),
    *("\n", "\n\n", "\n  ", "\n- ", "\n  - ", "\n\t", "\n  key: ", ": ", " # why", "\n# why", ", ", "word"),
    *("|", ">-", "|+", "[", "]", "{", "}", '"', "'", "*", "&a ", "*a", "\n<<: ", "\n? ", "---", "\n...\n"),
    *("\n<example>", "\n</example>", "Agent(a, b)", "no", "08", "1e3", "null", "é", "😀", "\u2028", "\ufeff"),
    *("\n<<<<<<< ours\n", "\n=======\n", "\n>>>>>>> theirs\n", "\npermission: "),
    "\n# contractc:frontmatter sum=",
]
OTHER_VALUES = {"name": "other", "description": "Use when: a --- b\nc", "tools": []}


def said(header):
    """Gives what a host reads, which ends the frontmatter at any `---` and recovers nothing."""
    before, inside, after = header.split("---")
    assert (before, after) == ("", "\n")
    return yaml12.load(inside) or {}


def updated(header, values):
    """Asserts what holds for any update: the host can read it, it says the values, and it is final."""
    text, objection = frontmatter.update(header, values, "agent.md")
    assert said(text).keys() - {"tools"} == values.keys() - {"tools"}
    assert frontmatter.update(text, values, "agent.md") == (text, None)
    return text, objection


def test_one_input(data):
    source = "".join(chr(byte) if byte < 128 else PHRASES[byte % len(PHRASES)] for byte in data)
    text = f"---\n{source}\n---\nProse.\n".replace("\r", "\n")
    header, body = frontmatter.split(text)
    assert header + body == text
    assert body.endswith("Prose.\n")
    updated(header, OTHER_VALUES)
    assert in_our_layout("agent.md", text).endswith("Prose.\n")
    in_our_layout("schema.json", source)
    try:
        found = frontmatter.read(header, "agent.md")
    except CommandError as refusal:
        assert 1 <= refusal.diagnostics[0].at.line <= header.count("\n")
        return

    assert said(frontmatter.write(found.values)) == found.values
    generated = frontmatter.write(found.values, "Generated.") + "\nProse.\n"
    assert in_our_layout("agent.md", generated) == generated
    if "<<<<<<<" in header or "sum=" in header:
        return
    adopted, objection = updated(header, found.values)
    assert objection is None
    changed, objection = updated(adopted, OTHER_VALUES)
    assert objection is None
    if "# why" not in str(found.values):
        assert changed.count("# why") >= len(re.findall(r"^# why", header, re.MULTILINE))


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()

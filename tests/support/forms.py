"""Reads the form in a prompt, as a model would have to."""

import json
import re
import textwrap


def form_in(prompt, heading="Answer in JSON"):
    """Gives the form that follows a line that starts so, or nothing."""
    found = re.search(rf"^{heading}.*\n\n((?:    .*\n)+)", prompt, re.M)
    return textwrap.dedent(found[1]) if found else ""


def fields_in(prompt, item):
    """Gives each key of the record that the reply holds, and whether it is required."""
    named = form_in(prompt, f"{item}:")
    indent = "  " if named else "    "
    fields = {}
    for key, value in re.findall(rf'^{indent}("(?:[^"\\]|\\.)*"): (.*)', named or form_in(prompt), re.M):
        name = json.loads(key)
        note = re.search(rf"^- `{re.escape(name)}`: (.*)", prompt, re.M)
        is_placeholder = re.fullmatch(r"<(?:(?!> or ).)*>,?", value)
        rules = (value if is_placeholder or not note else value + note[1]).partition(". ")[0]
        fields[name] = "always required" in rules or not re.search("optional|only when|only then", rules)
    return fields

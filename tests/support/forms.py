"""Reads the form in a prompt, as a model would have to."""

import json
import re
import textwrap


def form_in(prompt):
    """Gives the first form of the output block."""
    return textwrap.dedent(re.search(r"^Answer in JSON.*\n\n((?:    .*\n)+)", prompt, re.M)[1])


def fields_in(prompt, level):
    """Gives each key at that level of nesting in the form, and whether it is required."""
    fields = {}
    for key, value in re.findall(rf'^ {{{2 * level}}}("(?:[^"\\]|\\.)*"): (.*)', form_in(prompt), re.M):
        name = json.loads(key)
        note = re.search(rf"^- `{re.escape(name)}`: (.*)", prompt, re.M)
        is_placeholder = re.fullmatch(r"<(?:(?!> or ).)*>,?", value)
        rules = (value if is_placeholder or not note else value + note[1]).partition(". ")[0]
        fields[name] = not re.search("optional|only when|only then", rules)
    return fields

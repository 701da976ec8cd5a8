"""Reads the form in a prompt, as a model would have to."""

import json
import re


def fields_in(prompt, level, form=0):
    """Gives each key at that level of nesting in a form of the output block, and whether it is required."""
    block = prompt[prompt.index("Answer in JSON") :]
    drawn = re.findall(r"^```\n(.*?)\n```$", block, re.M | re.S)[form]
    fields = {}
    for key, value in re.findall(rf'^ {{{2 * level}}}("(?:[^"\\]|\\.)*"): (.*)', drawn, re.M):
        name = json.loads(key)
        note = re.search(rf"^- `{re.escape(name)}`: (.*)", block, re.M)
        rules = (value if value.startswith("<") or not note else note[1]).partition(". ")[0]
        fields[name] = not re.search("optional|only when|only then", rules)
    return fields

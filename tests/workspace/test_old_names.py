"""The warning about a field's earlier name in hand-written text."""

import json

REGISTRY = """
    version: 1
    name: desk
    targets:
      python: false
      js: {module: false, inline: [flow.js]}
    types:
      Ticket:
        fields:
          title: {type: string, was: [subject]}
          first_line: {type: integer, was: [line_no, kept], description: Was line_no once.}
      Other: {fields: {kept: string}}
    agents:
      sorter: {description: Sorts., prompt: sorter.md, returns: Ticket}
"""


def warned(project, command):
    report = json.loads(project.run(command, "--format", "json").stdout)
    found = [one for one in report["warnings"] if one["code"] == "old_name"]
    return [
        (one["file"], project.read(one["file"]).splitlines()[one["line"] - 1].strip()[:20]) for one in found
    ]


def test_each_hand_written_use_is_named_at_its_line(project):
    project.write("registry.yaml", REGISTRY)
    project.write("sorter.md", "Keep to the subject.\nFill in `subject` and `kept`.\nMind line_nos.\n")
    project.write("flow.js", "export const meta = {};\nlog(ticket.subject);\nlog(subjects);\n")
    expected = [
        ("flow.js", "log(ticket.subject);"),
        ("registry.yaml", "first_line: {type: i"),
        ("sorter.md", "Fill in `subject` an"),
    ]
    assert warned(project, "check") == expected
    assert warned(project, "generate") == expected
    project.edit("registry.yaml", "types:", "warnings: {ignore: [old_name]}\ntypes:")
    assert warned(project, "generate") == []

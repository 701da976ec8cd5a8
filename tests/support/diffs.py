"""What `contractc diff` says of an edit."""

import json


def changes(project, *edits):
    project.write("before.yaml", project.read("registry.yaml"))
    for old, new in edits:
        project.edit("registry.yaml", old, new)
    result = project.run("diff", "--against", "before.yaml", "--format", "json")
    assert result.exit_code != 2, result.stderr
    found = json.loads(result.stdout)["changes"]
    assert result.exit_code == any(change["level"] == "breaking" for change in found)
    return found


def summary(found):
    return "; ".join(" ".join([change["level"], *change["touches"], change["subject"]]) for change in found)

"""A SKILL.md as a registry entry. The file stays where it is, and the other hosts get a copy."""

import re

from contractc.diagnostics import CommandError, Location, Problems
from contractc.importer.agent_files import header_of, prose_of
from contractc.importer.draft import Draft
from contractc.runtime.core.wording import listed, quoted
from contractc.workspace import frontmatter
from contractc.workspace.managed import refresh
from contractc.workspace.outputs import Managed

_NAME = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")


def adopt_skill(draft: Draft, path: str, problems: Problems) -> str | None:
    """Adds the skill and gives its name, or None if the registry has a copy of it. Raises CommandError."""
    file, text = draft.disk.real(path), draft.read(path)
    header = frontmatter.read(header_of(text, path), path)
    values = {"name": file.parent.name, **header.values}
    name, description = values["name"], values.get("description")
    if not (isinstance(description, str) and description.strip()):
        raise CommandError.because("a skill needs a `description` that says when it applies; add one")
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        cause = "a skill's name is lowercase letters and digits, with single hyphens between them; rename it"
        raise CommandError.because(cause, header.place_of("name"))
    if name in draft.skills:
        other = draft.skills[name]
        if not other or prose_of(draft.read(other), other) != prose_of(text, path):
            raise CommandError.because(f"the registry has another skill called {quoted(name)}; rename one")
        message = f"this is a copy of {other}; delete it, and let its host's target write it"
        problems.warn(Location(path), "import_note", message)
        return None
    entry = {"file": path, "description": description}
    draft.try_alone("skills", {name: entry})
    managed = Managed(path, "markdown", {}, Location(path), values)
    if objections := refresh(managed, draft.disk.read(path) or b"").objections:
        raise CommandError(objections)
    draft.add("skills", name, entry)
    if beside := sorted(each.name for each in file.parent.iterdir() if each != file and each.name[0] != "."):
        problem = f"other hosts get a copy of this file, but not of {listed(beside)}"
        problems.warn(Location(path), "import_note", f"{problem}; name those by their paths in the project")
    return name

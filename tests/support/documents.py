"""Sound replies under the shipped evidence contract, to be spoilt one edit at a time."""

from functools import cache

from contractc.diagnostics import Problems
from contractc.frontend import load
from contractc.lowering.tables.contracts import tables_for
from contractc.runtime.contract import Contract
from contractc.runtime.replies import judge
from support.project import ROOT


@cache
def shipped_registry():
    return load(ROOT / "registry.yaml", Problems())


@cache
def shipped_contract(name):
    registry = shipped_registry()
    tables = tables_for(registry.types.values(), registry.agents.values(), registry.loops.values())
    return Contract(tables, name)


class Reply:
    def __init__(self, name, text):
        self.name = name
        self.text = text

    def edited(self, old, new):
        assert old in self.text
        return Reply(self.name, self.text.replace(old, new, 1))

    def within(self, before="", after=""):
        return Reply(self.name, before + self.text + after)

    def with_section(self, heading, body):
        """With another body under the heading or, for None, without the section."""
        start = self.text.index(f"### {heading}")
        old = self.text[start : self.text.find("\n### ", start) + 1 or None]
        return self.edited(old, "" if body is None else f"{old.splitlines()[0]}\n\n{body}\n\n")

    def line_of(self, text):
        return self.text[: self.text.index(text)].count("\n") + 1

    @property
    def verdict(self):
        return judge(shipped_contract(self.name), self.text)

    @property
    def value(self):
        """Of a reply that draws neither an error nor a warning."""
        verdict = self.verdict
        assert verdict.errors + verdict.warnings == []
        return verdict.value

    @property
    def error(self):
        (only,) = self.verdict.errors
        return only

    @property
    def warning(self):
        verdict = self.verdict
        assert verdict.errors == []
        (only,) = verdict.warnings
        return only


def _saved(name, file):
    return Reply(name, (ROOT / "tests" / "documents" / "replies" / file).read_text(encoding="utf-8"))


REPORT = _saved("developer", "report.md")
VERDICT = _saved("reviewer", "verdict.md")
DELEGATION = _saved("Delegation", "delegation.md")
APPROVAL = VERDICT.edited("CHANGES REQUIRED", "APPROVED").with_section("Blocking Issues", None)
BLOCKERS = """\
### Blockers (if PARTIAL or BLOCKED)

| Blocker | Attempted Resolution | Needs |
| --- | --- | --- |
| No Redis in CI | Started one by hand | A service container |

"""
BLOCKED = REPORT.edited("COMPLETE", "BLOCKED").edited("### Suggestions", BLOCKERS + "### Suggestions")

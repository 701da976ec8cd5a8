"""Sound replies under the shipped evidence contract, to be spoilt one edit at a time."""

from copy import deepcopy
from functools import cache

import yaml

from contractc.diagnostics import Problems
from contractc.frontend import load
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract
from contractc.runtime.replies import judge
from support.project import ROOT
from support.random_documents import load_document

REPLIES = ROOT / "tests" / "documents" / "replies"
AUDIT_REGISTRY = yaml.safe_load((REPLIES / "audit.yaml").read_text(encoding="utf-8"))


@cache
def shipped_registry():
    return load(ROOT / "registry.yaml", Problems())


@cache
def shipped_contract(name):
    return Contract(registry_tables(shipped_registry()), name)


@cache
def lenient_contract(name):
    """Gives the shipped contract as it would be without `strict`."""
    tables = deepcopy(shipped_contract(name).tables)
    for record in tables["types"].values():
        record.get("document", {}).pop("strict", None)
    return Contract(tables, name)


@cache
def audit_contract(name):
    return load_document(name=name, **AUDIT_REGISTRY)[1]


class Reply:
    def __init__(self, name, text, contract_of=shipped_contract):
        self.name = name
        self.text = text
        self.contract_of = contract_of

    @property
    def lenient(self):
        return Reply(self.name, self.text, lenient_contract)

    def edited(self, old, new):
        assert old in self.text
        return Reply(self.name, self.text.replace(old, new, 1), self.contract_of)

    def within(self, before="", after=""):
        return Reply(self.name, before + self.text + after, self.contract_of)

    def with_section(self, heading, body):
        """Gives the reply with another body under the heading or, for None, without the section."""
        start = self.text.index(f"### {heading}")
        old = self.text[start : self.text.find("\n### ", start) + 1 or None]
        return self.edited(old, "" if body is None else f"{old.splitlines()[0]}\n\n{body}\n\n")

    def line_of(self, text):
        return self.text[: self.text.index(text)].count("\n") + 1

    @property
    def verdict(self):
        return judge(self.contract_of(self.name), self.text)

    @property
    def value(self):
        """Gives the value of a reply that draws neither an error nor a warning."""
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


def _saved(name, file, contract_of=shipped_contract):
    return Reply(name, (REPLIES / file).read_text(encoding="utf-8"), contract_of)


REPORT = _saved("developer", "report.md")
VERDICT = _saved("reviewer", "verdict.md")
DELEGATION = _saved("Delegation", "delegation.md")
AUDIT = _saved("Audit", "audit.md", audit_contract)
APPROVAL = VERDICT.edited("CHANGES REQUIRED", "APPROVED").with_section("Blocking Issues", None)
BLOCKERS = """\
### Blockers (if PARTIAL or BLOCKED)

| Blocker | Attempted Resolution | Needs |
| --- | --- | --- |
| No Redis in CI | Started one by hand | A service container |

"""
BLOCKED = REPORT.edited("COMPLETE", "BLOCKED").edited("### Suggestions", BLOCKERS + "### Suggestions")

"""A small registry that uses every rule the checker knows, and valid replies to it."""

from functools import cache

from contractc.diagnostics import Problems
from contractc.frontend import load_text
from contractc.lowering.tables.contracts import registry_tables
from contractc.runtime.core.contract import Contract

REGISTRY = """\
version: 1
name: reviews
types:
  Severity: {enum: [critical, high, low]}
  Sign: {enum: [ok, OK, Off]}
  Score: {type: integer, minimum: 0, maximum: 100}
  Scores: {type: [integer]}
  Line: {type: string, style: line}
  Prose: {type: string, style: paragraph}
  Ticket: {type: string, pattern: "^T-\\\\d+$"}
  Pair: {type: string, min_length: 2, max_length: 2}
  Source:
    fields:
      url: {type: string, required: true}
      note: {type: string}
  Finding:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      title: {type: Line, required: true}
      severity: {type: Severity, required: true}
      confidence: {type: number, minimum: 0, maximum: 100}
      file: {type: string, format: path}
      line_start: {type: integer, minimum: 1}
      line_end: {type: integer, minimum: 1, at_least: line_start}
      fix: {type: string, requires: [line_end]}
      deadline: {type: string, required_when: {severity: [critical]}, only_when: {severity: [critical]}}
      rule: {type: string}
      tags: {type: [string], min_items: 1, max_items: 2}
      sources: {type: [Source]}
      agent: {type: string, injected: agent}
    variants:
      bug: {fields: {hidden_errors: {type: string}}}
      intent: {fields: {spec_text: {type: string, required: true}}}
      convention: {requires: [rule]}
      security: {fields: {attack_vector: {type: string, required: true}}}
  Findings: {type: [Finding]}
  Review:
    fields:
      findings: {type: [Finding], required: true}
      complete: {type: boolean, required: true}
  Anything: {fields: {first: {type: any, required: true}, last: {type: any}}}
  Link: {from: Source, pick: [url]}
  Claim: {from: Finding, pick: [title, sources], fields: {sources: {type: [Link]}}}
  Change:
    fields:
      file: {type: string, required: true, format: path}
      why: {type: string}
  Report:
    document: {title: Report}
    fields:
      summary: {type: string, required: true}
      changes: {type: [Change], required: true, layout: table, changed_files: true}
      read: {type: [string], format: path, layout: bullets}
agents:
  finder: {description: Finds faults., returns: Review, variants: [bug, intent, convention]}
  guard: {description: Finds holes., returns: Review, variants: [security]}
  builder: {description: Builds., returns: Report}
  idler: {description: Returns nothing.}
"""


@cache
def tables_of(registry):
    return registry_tables(load_text(registry, "registry.yaml", lambda path: "", Problems()))


def tables():
    return tables_of(REGISTRY)


@cache
def contract(name="finder"):
    return Contract(tables(), name)


def finding(*without, **changes):
    whole = {"kind": "bug", "title": "Off by one", "severity": "high", **changes}
    return {key: value for key, value in whole.items() if key not in without}


def review(*findings, **changes):
    return {"findings": list(findings), "complete": True, **changes}


def places(faults):
    return [(fault["path"], fault["code"]) for fault in faults]

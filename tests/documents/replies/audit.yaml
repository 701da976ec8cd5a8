# The contract of audit.md, which uses every key for nested documents.
types:
  Result: { enum: [PASS, FAIL] }
  Severity: { enum: [low, high] }
  Counts:
    fields:
      passed: { type: integer, required: true }
      failed: { type: integer, required: true }
  Gate:
    fields:
      gate: { type: string, required: true }
      done: { type: boolean, required: true }
  Tests:
    fields:
      counts: { type: Counts, required: true, layout: label, item: "{passed} passed, {failed} failed" }
      gates: { type: [Gate], ticked: done }
  Finding:
    fields:
      severity: { type: Severity, required: true }
      title: { type: string, required: true }
      file: { type: string, required: true, format: path }
      fix: { type: string, required: true }
      steps: { type: [string] }
      notes: { type: string, layout: text }
  Audit:
    document: { title: "{name}", strict: true }
    fields:
      name: { type: string, required: true }
      verdict: { type: Result, required: true, layout: label, remark: reason }
      reason: { type: string }
      score: { type: integer, required: true, layout: label, item: "{score}/10" }
      tests: { type: Tests, required: true, layout: sections }
      findings: { type: [Finding], required: true, layout: sections, item: "{#}. [{severity}] {title}" }
      ready: { type: boolean, layout: label }
  Work: { fields: { result: { type: Result, required: true } } }
agents:
  worker: { description: Works., file: worker.md, returns: Work }
  auditor: { description: Audits., file: auditor.md, returns: Audit }
loops:
  audit:
    workers: [worker]
    work: Work.result
    done: [PASS]
    verdict: Audit.verdict
    outcomes: { PASS: proceed, FAIL: rework }
    max_cycles: 3

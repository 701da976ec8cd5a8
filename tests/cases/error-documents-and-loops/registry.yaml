version: 1
name: documents
types:
  State: {enum: [READY, STUCK]}
  Ruling: {enum: [SEND, REWRITE]}
  Fix:
    fields:
      problem: {type: string, required: true}
      fix: {type: string, required: true}
  Draft:
    document: {title: "Draft: {subjct}"}
    fields:
      subject: {type: string, required: true}
      state: {type: State, required: true}
      notes: {type: string, layout: table}
      more_notes: {type: [string], heading: "NOTES (optional)"}
      grid: {type: [[string]]}
      fixes: {type: [Fix], layout: bullets}
      halves: {type: [Fix], item: "{problem}"}
  Proofread:
    fields:
      ruling: {type: Ruling, required: true}
agents:
  writer: {description: Writes., returns: Draft}
  proofreader: {description: Reads., returns: Proofread}
loops:
  proofing:
    work: Draft.state
    done: [REDY]
    verdict: Proofread.ruling
    outcomes: {SEND: proceed}
    max_cycles: 2
    carry: [fixs]
    workers: [writer, proofreader]
  broken: {work: Draft, done: [READY], verdict: Draft.subject, outcomes: {}, max_cycles: 0}
skills:
  answering: {description: Teaches., documents: [Proofread], loops: [proofin]}

version: 1
name: slips
typs: {}
types:
  Severity: {enum: [low, high]}
  Issue:
    fields:
      severity: {type: Severty, required: true}
      title: {type: string, requird: true}
      count: {type: integer, required: yes}
      note: {type: string, description: Short, and plain}
      owner: string
      size: {required: true}
      size: {type: integer}
      style: {type: string, style: sentence}
agents:
  finder:
    description: Finds issues.
    returns: Isue
    prompt: prompts/missing.md
    blocks: [privacy]
    role: reader

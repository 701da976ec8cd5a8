version: 1
name: notes
targets: {schemas: false, python: false, js: false}
types:
  State: {enum: [DONE, STUCK]}
  Task: {fields: {goal: {type: string, required: true}}}
  Note:
    document: {title: "Note: {subject}", code_blocks: false}
    rules:
      - {rule: Name the file., weak: Fixed the parser, good: Fixed `lex.py`}
    fields:
      subject: {type: string, required: true, style: line}
      state: {type: State, required: true}
      questions: {type: [string], min_items: 1, required_when: {state: [STUCK]}}
agents:
  scribe:
    description: Keeps notes.
    tools: [Read]
    model: haiku
    file: agents/scribe.md
    receives: Task
    returns: Note

version: 1
name: conditions
types:
  State: {enum: [READY, STUCK]}
  Report:
    fields:
      state: {type: State, required: true}
      title: {type: string, required: true, only_when: {state: [READY]}}
      why: {type: string, required_when: {stat: [STUCK]}}
      until: {type: string, only_when: {state: [STUK]}}
      about: {type: string, required_when: {title: [x]}}
      line: {type: integer, requires: [fiel, line, sender], at_least: title}
      file: {type: string, required_when: {state: STUCK}}
      sender: {type: integer, injected: agent, requires: [title]}

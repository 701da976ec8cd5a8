version: 1
name: derived
types:
  State: {enum: [READY, STUCK]}
  Report:
    fields:
      state: {type: State, required: true}
      why: {type: string, required_when: {state: [STUCK]}}
      title: {type: string, after: state}
  Short: {from: Report, pick: [why, titel]}
  Torn: {from: Report, pick: [title], omit: [state]}
  Longer: {from: Report, fields: {extra: {type: string, after: wy}}}
  Odd: {from: State}
  Circle: {from: Circle}

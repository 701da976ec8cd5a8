version: 1
name: variants
types:
  Finding:
    discriminator: kind
    fields:
      kind: {type: string}
      rule: {type: string, only_when: {kind: [style]}}
    variants:
      bug:
        requires: [rule, ruel]
        fields:
          score: {type: integer}
          rule: {type: string}
      style:
        fields:
          score: {type: string}
  Findings:
    fields:
      findings: {type: [Finding], required: true}
  BugFinding: {fields: {note: {type: string}}}
  Untagged: {fields: {kind: {type: string}}, variants: {one: {}}}
agents:
  both: {description: Sends both., returns: Findings}
  bare: {description: Sends no wrapper., returns: Finding, variants: [bug]}
  typo: {description: Misspells., returns: Findings, variants: [bug, stile]}

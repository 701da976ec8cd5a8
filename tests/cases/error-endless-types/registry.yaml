version: 1
name: endless
types:
  Chain: {fields: {next: {type: Link, required: true}}}
  Link: {fields: {chains: {type: [Chain], required: true, min_items: 1}}}
  Either: {any_of: [string, Either]}
  First: {type: Second}
  Second: {type: First}
  Outline: {document: {title: Outline}, fields: {parts: {type: [Outline]}}}
  Fine: {fields: {next: {type: Fine, required: true, nullable: true}}}

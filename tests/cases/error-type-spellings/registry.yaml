version: 1
name: unenforceable
types:
  Tree:
    fields:
      children: {type: [Tree]}
      nothing: {type: null}
      maybe: {type: "string?"}
      either: {type: [string, integer]}
      extra: {type: object}
      parent: {type: string, nullable: true}
      level: {type: string, enum: [low, high]}
      size: {type: {enum: [small, large]}}
      counts: {type: {map: integer, keys: string}}
      sender: {type: string, injected: true}
      anything: {type: any, max_length: 3}
  Unit: {type: string, default: mm}
  Answer: {enum: [agree, null]}
  Leaf: {fields: {}, nullable: true}
  Neither: {description: Says nothing.}
  Both: {enum: [a], fields: {}}
  Alias: {type: Tree}
  Numbers: {enum: [1, 2]}

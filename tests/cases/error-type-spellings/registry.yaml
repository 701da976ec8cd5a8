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
  Neither: {description: Says nothing.}
  Both: {enum: [a], fields: {}}
  Alias: {type: Tree}
  Numbers: {enum: [1, 2]}

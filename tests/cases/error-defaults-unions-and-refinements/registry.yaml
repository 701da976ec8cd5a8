version: 1
name: mistakes
types:
  Mixed: {enum: [1, two]}
  Stars: {enum: [1, 2, 3]}
  Lonely: {type: {any_of: [string]}}
  Everything: {any_of: [any, string]}
  Order:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      count: {type: integer, maximum: 9, default: 5}
      stars: {type: Stars, was: [count]}
      both: {type: string, required: true, default: x}
      wrong: {type: string, format: date, default: 2023-02-29}
      none: {type: string, default: null}
      tip: {type: number, required_when: {stars: ["3"]}, requires: [count]}
      between: {type: integer, exclusive_minimum: 1, exclusive_maximum: 2}
      either: {type: {any_of: [string, integer]}, max_length: 3}
      scores: {type: {map: [integer]}, max_items: 3}
      day: {type: date}
      nested: {type: Nest}
    variants:
      bulk:
        refine:
          count: {maximum: 99}
          stars: {enum: [4]}
          kind: {description: Many.}
          colour: {description: Red.}
      single:
        refine: {count: {maximum: 1}}
  Nest: {fields: {inner: {type: Nest, default: {}}}}
  Memo:
    document: {title: Memo}
    fields:
      maybe: {type: string, nullable: true}
      extras: {type: {map: string}}
agents:
  clerk:
    description: Files orders.
    delegates_to: [clark]
    tasks:
      count: {returns: [integer], rules: [Be exact.]}

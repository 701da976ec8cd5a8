version: 1
name: lab
targets:
  python: false
  schemas: {profiles: [direct, openai-strict], types: [Reading]}
types:
  Stars: {enum: [1, 2, 3]}
  Yes: {enum: [ok]}
  No: {enum: [failed]}
  Reading:
    fields:
      status: {type: Yes, required: true}
      value: {type: number, required: true, nullable: true, exclusive_minimum: 0}
      unit: {type: string, default: mm, was: [units]}
      stars: {type: Stars}
      taken: {type: string, format: date-time}
      tags: {type: [any], unique_items: true}
      note: {type: string, nullable: true}
      id: {type: integer, injected: code}
      by: {type: string, injected: agent}
  Failure:
    fields:
      status: {type: No, required: true}
      reason: {type: string, required: true}
  Outcome: {any_of: [Reading, Failure]}
  Kept: {fields: {shelf: {type: integer}, ok: {type: boolean, const: true, required: true}}}
  Lost: {fields: {ok: {type: boolean, const: false, required: true}, where: {type: string, required: true}}}
  Storage: {any_of: [Kept, Lost]}
  Settings: {fields: {values: {type: {map: any}, required: true}}}
  Size: {any_of: [integer, string]}
  Sum: {fields: {of: {type: Term, required: true}, plus: {type: integer, required: true}}}
  Product: {fields: {of: {type: Term, required: true}, times: {type: integer, required: true}}}
  Term: {any_of: [Sum, Product, integer]}
  Sample:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      grams: {type: integer, required: true, maximum: 100, description: Its weight.}
      stars: {type: Stars}
    variants:
      soil: {}
      dust:
        refine:
          grams: {maximum: 5, description: Its dry weight.}
          stars: {enum: [3]}
agents:
  runner:
    description: Runs experiments.
    tasks:
      measure: {receives: [string], returns: Outcome}
      configure: {returns: Settings}
      sample: {returns: [Sample]}
  duster: {description: Weighs dust., returns: Sample, variants: [dust]}
  solver: {description: Solves., returns: Term}

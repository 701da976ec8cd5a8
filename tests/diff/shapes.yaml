version: 1
name: post

targets:
  schemas: {types: [Parcel]}
  python: {absent: missing}
  js:
    parts: [tables, checks]
    inline: [{path: route.js, types: [Size]}]
  codex: {agents: [clerk, courier]}
  templates:
    - {template: card.jinja, path: card.txt}

types:
  Size: {enum: [1, 2, 3]}
  Speed: {enum: [slow, fast]}

  Stamp:
    fields:
      worth: {type: integer, default: 1}

  Parcel:
    meta: {table: parcels}
    fields:
      label: {type: string, required: true, meta: {column: name}}
      size: {type: Size}
      speed: {type: Speed, nullable: true}
      fee: {type: number, exclusive_minimum: 0, required_when: {speed: [fast]}}
      sent: {type: string, format: date}
      insured: {type: boolean, default: false}
      stamps: {type: [Stamp], unique_items: true}
      tolls: {type: {map: integer}}
      extra: {type: any}
      zip: {type: {any_of: [integer, string]}, was: [code]}
      holds: {type: [Parcel]}
      serial: {type: string, injected: code}

  Delivered: {fields: {to: {type: string, required: true}}}
  Returned: {fields: {to: {type: string, required: true}, why: {type: string, required: true}}}
  Lost: {fields: {since: {type: string, required: true}}}
  Outcome: {any_of: [Delivered, Returned, Lost]}

  Note:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      text: {type: string, max_length: 80}
      by: {type: string, injected: agent}
    variants:
      short: {refine: {text: {max_length: 20}}}
      long: {}

  Notes:
    fields:
      notes: {type: [Note]}
      Owner: {type: string}

  State: {enum: [DONE, PARTLY, STUCK]}
  Ruling: {enum: [GO, AGAIN]}
  Round:
    document: {title: Round, strict: true}
    fields:
      state: {type: State, required: true, heading: State}
  Check:
    document: {title: Check}
    fields:
      ruling: {type: Ruling, required: true}

agents:
  clerk:
    description: Works the counter.
    tasks:
      weigh: {receives: [Speed], returns: Parcel}
      trace: {receives: [Speed], returns: Outcome}
  courier: {description: Delivers., returns: Round, hosts: {codex: {sandbox_mode: read-only}}}
  checker: {description: Checks., returns: Check}
  scribe: {description: Notes., returns: Notes}
  counter: {description: Counts., returns: [Delivered]}
  chief: {description: Leads., delegates_to: [clerk]}

loops:
  rounds:
    work: Round.state
    done: [DONE]
    verdict: Check.ruling
    outcomes: {GO: proceed, AGAIN: rework}
    max_cycles: 2

version: 1
name: depot

targets:
  schemas: {profiles: [direct, portable]}
  js: {aliases: {KINDS: FAULT_VARIANTS}}

types:
  Urgency: {enum: [now, soon, later]}

  Place:
    fields:
      shelf: {type: integer, required: true, minimum: 1}

  Fault:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      title: {type: string, required: true, style: line, max_length: 40}
      urgency: {type: Urgency, required: true}
      due: {type: string, required_when: {urgency: [now]}}
      place: {type: Place}
      code: {type: string, pattern: "^P", example: P1}
      tags: {type: [string], max_items: 5}
      found_by: {type: string, injected: agent}
    variants:
      lost:
        requires: [place]
        meta: {queue: search}
      damaged:
        fields:
          cost: {type: number, required: true}
      late: {}

  Faults:
    fields:
      faults: {type: [Fault], required: true}

  Brief: {from: Fault, pick: [title]}

  State: {enum: [DONE, STUCK]}
  Ruling: {enum: [SEND, REWRITE]}

  Source:
    fields:
      page: {type: string, required: true}

  Letter:
    document: {title: Letter}
    fields:
      state: {type: State, required: true}
      body: {type: string, required: true, heading: Body (short)}
      sources: {type: [Source], layout: table}

  Review:
    document: {title: Review}
    fields:
      ruling: {type: Ruling, required: true}
      fixes: {type: [string], layout: bullets}

blocks:
  tone: tone.md

agents:
  tracer: {description: Traces., tools: [Read], returns: Faults, variants: [lost, late]}
  assessor: {description: Prices., tools: [Grep], returns: Faults, variants: [damaged]}
  writer: {description: Writes., receives: Brief, returns: Letter, blocks: [tone]}
  editor: {description: Edits., returns: Review, frontmatter: {disallowedTools: Bash}}
  greeter: {description: Greets.}

loops:
  editing:
    work: Letter.state
    done: [DONE]
    verdict: Review.ruling
    outcomes: {SEND: proceed, REWRITE: rework}
    max_cycles: 2
    carry: [fixes]

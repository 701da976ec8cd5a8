version: 1
name: parcel-desk
description: Handles complaints about parcels.

targets:
  schemas: {profiles: [portable, openai-strict]}

types:
  Urgency: {enum: [now, later]}
  Code: {type: string, pattern: "^P[0-9]+$", example: P1}

  Complaint:
    description: One thing that went wrong.
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      title: {type: string, required: true, style: line, max_length: 40}
      urgency: {type: Urgency, required: true}
      due: {type: string, required_when: {urgency: [now]}}
      from: {type: string}
      parcels: {type: [Code]}
      taken_by: {type: string, injected: agent}
    variants:
      lost:
        requires: [parcels]
      damaged:
        fields:
          cost: {type: number, required: true, minimum: 0}
          pieces: {type: integer, minimum: 1}
      late: {}

  Intake:
    fields:
      complaints: {type: [Complaint], required: true}

  Headline: {from: Complaint, pick: [title, urgency]}

  State: {enum: [DONE, STUCK]}
  Ruling: {enum: [SEND, REWRITE]}

  Letter:
    document: {title: "Letter: {subject}"}
    fields:
      subject: {type: string, required: true, style: line}
      state: {type: State, required: true}
      body: {type: string, required: true}

  Review:
    document: {title: Review}
    fields:
      ruling: {type: Ruling, required: true}
      fixes: {type: [string], layout: bullets}

agents:
  tracer:
    description: Traces parcels.
    tools: [Read]
    model: haiku
    returns: Intake
    variants: [lost, late]
    meta: {queue: depot}
  assessor: {description: Prices damage., tools: [], returns: Intake, variants: [damaged]}
  writer: {description: Writes back., receives: Headline, returns: Letter}
  editor: {description: Reviews letters., receives: Letter, returns: Review}
  greeter: {description: Says hello.}

loops:
  editing:
    work: Letter.state
    done: [DONE]
    verdict: Review.ruling
    outcomes: {SEND: proceed, REWRITE: rework}
    max_cycles: 2
    carry: [fixes]

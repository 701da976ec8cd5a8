version: 1
name: desk
description: A help desk.
types:
  Urgency:
    description: How soon it is needed.
    enum: {now: The customer cannot work., later: There is a way around it.}
    meta: {colour: red}
  Stars: {enum: [1, 2, 3], nullable: true}
  Order: {type: string, pattern: "^[0-9]{6}$", example: "004211"}
  Outline: {type: [{any_of: [string, Outline]}], max_items: 3}
  Request:
    discriminator: topic
    fields:
      topic: {type: string, required: true}
      title: {type: string, required: true, min_length: 2, max_length: 20, was: [subject], meta: {column: text}}
      urgency: {type: Urgency, required: true}
      due: {type: string, format: date, required_when: {urgency: [now]}}
      order: {type: Order}
      sorter: {type: string, injected: agent}
      ticket: {type: string, format: uuid, injected: code}
    variants:
      refund:
        description: Money goes back.
        requires: [order]
        refine:
          title: {max_length: 10, description: What was bought.}
        fields:
          amount: {type: number, required: true, exclusive_minimum: 0, maximum: 500}
      defect:
        fields:
          steps: {type: [string], unique_items: true, min_items: 1}
  Comment:
    description: A remark and the answers to it.
    fields:
      text: {type: string, required: true}
      stars: {type: Stars}
      public: {type: boolean, default: false}
      editor: {type: string, format: email, nullable: true, default: null}
      at: {type: string, format: date-time}
      time: {type: string, format: time}
      link: {type: string, format: uri}
      votes: {type: {map: integer}, minimum: 0}
      extra: {type: any}
      outline: {type: Outline}
      quoted: {type: Comment, nullable: true}
      answers: {type: [Comment]}
  Failure:
    fields:
      reason: {type: string, required: true}
  Outcome: {any_of: [Comment, Failure, Order]}
  Report:
    document: {title: Report}
    fields:
      status: {type: Progress, required: true}
  Review:
    document: {title: Review}
    fields:
      verdict: {type: Verdict, required: true}
  Progress: {enum: [DONE, STUCK]}
  Verdict: {enum: [GOOD, BAD, UNSURE]}
agents:
  lead: {description: Hands out the work., tools: [Agent], delegates_to: [sorter, clerk]}
  sorter: {description: Sorts requests., returns: [Request], variants: [refund], meta: {team: money}}
  clerk:
    description: Keeps the tickets.
    tasks:
      answer: {description: Answer a request., receives: Request, returns: Outcome}
      give-up: {description: Say why not., returns: Failure}
  fixer: {description: Fixes defects., returns: Report}
  checker: {description: Checks a fix., returns: Review}
loops:
  fixing:
    work: Report.status
    done: [DONE]
    verdict: Review.verdict
    outcomes: {GOOD: proceed, BAD: rework, UNSURE: decide}
    max_cycles: 2

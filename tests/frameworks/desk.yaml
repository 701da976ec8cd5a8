version: 1
name: desk

targets:
  agents: false
  js: false
  schemas: {profiles: [direct, portable, openai-strict, anthropic-strict]}
  python: {absent: none}

types:
  Ticket:
    description: One request from a customer.
    fields:
      queue:
        type: Queue
        required: true
      score: {type: number, required: true, minimum: 0, maximum: 1}
      order: {type: string, pattern: "^A[0-9]+$", example: A1, only_when: {queue: [billing]}}
      from: {type: string}
      opened: {type: string, format: date}
      sorted_by: {type: string, injected: agent}
  Queue:
    enum:
      billing: About money.
      other: Anything else.

  Refund:
    fields:
      cents: {type: integer, required: true, minimum: 1}
  Refusal:
    fields:
      reason: {type: string, required: true}

  Topic:
    fields:
      name: {type: string, required: true}
      parts: {type: [Topic]}

agents:
  sorter: {description: Sorts a request., returns: Ticket}
  judge: {description: Decides a refund., returns: {any_of: [Refund, Refusal]}}

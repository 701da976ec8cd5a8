version: 1
name: examples
types:
  OrderId: {type: string, pattern: "^ORD-[0-9]+$", example: "4211"}
  Ticket:
    discriminator: kind
    fields:
      kind: {type: string, required: true}
      count: {type: integer, minimum: 1, example: 0}
    variants:
      refund:
        examples:
          - {kind: defect}
      defect: {}
  Triage:
    fields:
      tickets: {type: [Ticket], required: true}
    examples:
      - tickets:
          - {kind: refund, cuont: 2}
agents:
  refunds:
    description: Sorts refunds.
    returns: Triage
    variants: [refund]
    examples:
      - tickets: [{kind: defect}]

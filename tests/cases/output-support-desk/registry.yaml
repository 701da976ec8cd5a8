version: 1
name: desk
targets:
  docs: {}
  copilot: {}
  schemas: {profiles: [direct, portable, openai-strict]}
types:
  Urgency:
    enum: {now: The customer cannot work., later: There is a way around it.}
  Request:
    description: One thing that the customer asks for.
    discriminator: topic
    fields:
      topic: {type: string, required: true}
      title: {type: string, required: true, style: line, max_length: 60, example: Charged twice}
      urgency: {type: Urgency, required: true}
      due: {type: string, required_when: {urgency: [now]}, example: Friday}
      order: {type: string, pattern: "^[0-9]{6}$", example: "004211"}
      sorter: {type: string, injected: agent}
    variants:
      refund:
        requires: [order]
        fields:
          amount: {type: number, required: true, minimum: 0}
      invoice: {requires: [order]}
      defect: {}
  Requests:
    fields:
      requests: {type: [Request], required: true}
blocks:
  privacy: prompts/privacy.md
agents:
  billing:
    description: "Use when: a message is about money"
    tools: [Read]
    prompt: prompts/billing.md
    blocks: [privacy]
    returns: Requests
    variants: [refund, invoice]

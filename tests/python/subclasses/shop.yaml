version: 1
name: shop
types:
  Line:
    fields:
      sku: {type: string, required: true, pattern: "^[A-Z]+$", example: A}
      count: {type: integer, minimum: 1, maximum: 99}
  Order:
    fields:
      team: {type: string, required: true}
      rush: {type: Rush, required: true}
      reason: {type: string, required_when: {rush: [now]}}
      from: {type: string}
      lines: {type: [Line], max_items: 5}
      stock: {type: {map: Line}}
      extra: {type: any}
      taken_by: {type: string, injected: agent}
  Rush: {enum: [now, soon, later]}
  Pay:
    discriminator: by
    fields:
      by: {type: string, required: true}
      note: {type: string}
    variants:
      card: {fields: {last_four: {type: string, required: true}}}
      cash: {fields: {coins: {type: integer, required: true}}}
  Note:
    document: {title: Note}
    fields: {text: {type: string, required: true}}
agents:
  buyer: {description: Orders., returns: Order}
  payer: {description: Pays., returns: [Pay]}

# Every way in which a field can depend on another, or on a variant.
version: 1
name: parcels
targets:
  schemas: { profiles: [direct, portable, anthropic-strict, openai-strict, gemini] }
types:
  Speed:
    enum: { slow: By sea., fast: By air }
  Code: { type: string, pattern: "^[A-Z]{3}$", description: An airport., example: OSL }
  Route: { type: [Code], min_items: 2, max_items: 4 }
  Parcel:
    description: One thing to send.
    discriminator: kind
    fields:
      kind: { type: string, required: true }
      speed: { type: Speed, required: true }
      route: { type: Route, required_when: { speed: [fast] } }
      seal: { type: string, style: line, max_length: 8, only_when: { kind: [cash, letter] } }
      value: { type: number, minimum: 0.5, required_when: { kind: [cash], speed: [slow] } }
      clerk: { type: string, injected: agent }
    variants:
      letter:
        description: Paper only.
        fields:
          size: { type: integer, minimum: 1, maximum: 9, description: Pages. }
          note: { type: string, style: paragraph, only_when: { speed: [slow] }, description: For the reader. }
      cash:
        requires: [seal]
        fields:
          note: { type: string, style: paragraph, requires: [route], description: For the bank. }
      crate:
        fields:
          size: { type: string, required: true, pattern: "^(?!0)[0-9]+m$", example: 2m }
  Shipment:
    fields:
      parcels: { type: [Parcel], required: true, min_items: 1 }
      insured: { type: boolean, requires: [insurer] }
      insurer: { type: string }
agents:
  teller: { description: Sends small things., returns: Shipment, variants: [letter, cash] }
  loader: { description: Sends crates., returns: Shipment, variants: [crate] }

types:
  Day: {type: string, format: date}
  Floor: {enum: [1, 2, 3]}
  Short: {type: string, max_length: 3}
  Small: {fields: {size: {type: integer, required: true, maximum: 9}}}
  Large: {fields: {size: {type: integer, required: true}, when: {type: Day}}}
  Json: {any_of: [number, [Json], {map: Json}]}

  Order:
    fields:
      note: {type: string, required: true, nullable: true, max_length: 9}
      gift: {type: boolean, nullable: true}
      cast: {type: [string], default: [lead], unique_items: true, pattern: "^[a-z]+$"}
      box: {type: Large, default: {size: 1, when: "2024-02-29"}}
      date: {type: string, format: date}
      sent: {type: string, format: date-time}
      site: {type: string, format: uri}
      floor: {type: Floor}
      share: {type: number, exclusive_minimum: 0, maximum: 1}
      under: {type: integer, exclusive_maximum: 2.5}
      stock: {type: {map: Day}}
      parcel: {type: {any_of: [Small, Large]}}
      label: {type: {any_of: [Day, Short, integer]}}
      extra: {type: any}
      numbers: {type: Json}
      trace: {type: string, injected: code}
      by: {type: string, injected: agent}

  Event:
    fields:
      at: {type: string, format: date-time, required: true, pattern: '\.[0-9]{3}Z$', example: "2030-01-01T00:00:00.000Z"}
      until: {type: string, format: date-time, nullable: true, max_length: 20}
      days: {type: [Day], default: ["2024-02-29"]}
      boxes: {type: {map: Large}, default: {first: {size: 1}}}
      seen_by: {type: string, injected: agent}

  Step:
    discriminator: is
    fields:
      is: {type: string, required: true}
      title: {type: string, max_length: 20, description: What to do.}
      then: {type: Step}
      on-failure: {type: [Step]}
    variants:
      run: {refine: {title: {max_length: 3, description: The command.}}}
      wait: {fields: {until: {type: {any_of: [Day, Step]}}}}

agents:
  buyer: {description: Orders., returns: Order}
  lister: {description: Lists orders., returns: [Order]}
  watcher: {description: Watches., returns: Event}
  runner:
    description: Runs jobs.
    tasks:
      plan: {description: Plans., returns: Step, variants: [wait]}
      weigh: {description: Weighs., returns: {any_of: [Small, Large]}}
      name: {description: Names., returns: string}

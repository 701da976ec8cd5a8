// What a value is judged against, and which fields each object in it may hold.

/** What an agent returns, or a declared type. Only a type's values may carry injected fields. */
class Contract {
  static #known = new Map();
  #narrowed;
  #shapes = new Map();

  static named(name) {
    if (!Contract.#known.has(name)) {
      Contract.#known.set(name, new Contract(name));
    }
    return Contract.#known.get(name);
  }

  constructor(name) {
    const { agents, types } = TABLES;
    const agent = own(agents, name);
    this.fromAgent = agent?.returns !== undefined;
    this.root = own(types, agent?.returns ?? name);
    if (!this.root) {
      const returning = Object.keys(agents).filter(
        (key) => agents[key].returns,
      );
      const names = [...returning, ...Object.keys(types)];
      throw unknown("agent or type", name, names);
    }
    this.#narrowed = agent?.variants ?? {};
  }

  /** The shape that an object claims by its discriminator. Each is worked out on first use. */
  shape(record, value) {
    const { discriminator } = TABLES.records[record];
    const tag = discriminator && value[discriminator];
    const shapes = this.#shapes.get(record) ?? this.#firstShapes(record);
    if (!shapes.has(tag)) {
      const untagged = shapes.get(undefined);
      if (!untagged.kept.has(tag)) return untagged;
      shapes.set(tag, new Shape(record, untagged.kept, tag, this.fromAgent));
    }
    return shapes.get(tag);
  }

  #firstShapes(record) {
    const all = Object.keys(TABLES.records[record].variants ?? {});
    const kept = new Set(own(this.#narrowed, record) ?? all);
    const untagged = new Shape(record, kept, undefined, this.fromAgent);
    const shapes = new Map([[undefined, untagged]]);
    this.#shapes.set(record, shapes);
    return shapes;
  }
}

/** A record's common fields, and those of `variant` if the object names one of the `kept`. */
class Shape {
  #extras;
  #variantFields;

  constructor(name, kept, variant, fromAgent) {
    this.name = name;
    this.record = TABLES.records[name];
    this.kept = kept;
    this.variant = variant;
    this.#extras = variant === undefined ? {} : this.record.variants[variant];
    const fields = [...this.record.fields, ...(this.#extras.fields ?? [])];
    this.injected = fields.filter((f) => f.injected).map((f) => f.name);
    const sent = fields.filter((field) => !(fromAgent && field.injected));
    this.members = new Map(sent.map((f) => [f.name, this.#member(f)]));
  }

  #member(field) {
    const { name } = field;
    const { requires = [], conditions = [] } = this.#extras;
    const mine = [...(this.record.conditions ?? []), ...conditions].filter(
      (condition) => condition.field === name,
    );
    return {
      name,
      field,
      type: name === this.record.discriminator ? this.#tagType() : field.type,
      required: !field.injected && (field.required ?? requires.includes(name)),
      isConditional: mine.length > 0,
      requiredWhen: mine.filter(({ effect }) => effect === "required"),
      onlyWhen: mine.filter(({ effect }) => effect === "only"),
    };
  }

  #tagType() {
    const values = this.variant === undefined ? [...this.kept] : [this.variant];
    return { kind: "enum", values };
  }

  /** Each field that a kept variant adds, and the variants that have it. */
  get variantFields() {
    if (!this.#variantFields) {
      const owners = (this.#variantFields = new Map());
      for (const variant of this.kept) {
        for (const { name } of this.record.variants[variant].fields ?? []) {
          if (!owners.has(name)) owners.set(name, []);
          owners.get(name).push(variant);
        }
      }
    }
    return this.#variantFields;
  }

  /** The condition, if any, by which this object must hold an otherwise optional member. */
  demand(member, value) {
    return member.requiredWhen.find(({ when }) =>
      when.every((test) => holds(test, value)),
    );
  }

  /**
   * The condition, if any, by which this object must not hold the member.
   * One that tests a faulty field bans nothing: mending that field may be all it takes.
   */
  ban(member, value) {
    const mayHold = (test) =>
      holds(test, value) || this.#isFaulty(test.field, value);
    return member.onlyWhen.find(({ when }) => !when.every(mayHold));
  }

  needs(member, value) {
    return member.required || this.demand(member, value) !== undefined;
  }

  #isFaulty(enumField, value) {
    const member = this.members.get(enumField);
    if (!member) return false;
    const found = own(value, enumField);
    if (found === undefined) return member.required;
    return !member.type.values?.includes(found);
  }
}

function holds({ field, values }, value) {
  const found = own(value, field) ?? null;
  return values ? values.includes(found) : found !== null;
}

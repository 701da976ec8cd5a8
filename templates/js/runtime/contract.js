// What a value is judged against, and which fields each object in it may hold.

const typeOf = (use) => (typeof use === "string" ? TABLES.types[use] : use);

const takesNull = ({ kind }) => kind === "nullable" || kind === "any";

/**
 * What an agent returns, or a declared type. A type's values may hold injected fields.
 * A reply may hold only those of the kinds that it `admits`.
 */
class Contract {
  static #known = new Map();
  #tags;
  #admits;
  #shapes = new Map();
  checks = new Map();

  static named(name, admits = []) {
    const key = admits.length ? `${admits} ${name}` : name;
    if (!Contract.#known.has(key)) Contract.#known.set(key, new Contract(name, admits));
    return Contract.#known.get(key);
  }

  constructor(name, admits) {
    const { replies, types } = TABLES;
    const reply = own(replies, name) ?? { type: own(types, name) };
    if (!reply.type) throw unknown("agent or type", name, [...Object.keys(replies), ...Object.keys(types)]);
    this.agent = reply.agent;
    this.isWrapped = reply.wrapped ?? false;
    /** The type of what `parse` gives, and that of the whole reply. */
    this.inside = typeOf(reply.type);
    this.root = this.isWrapped
      ? { kind: "record", name: "", fields: { result: { type: this.inside, required: true } } }
      : this.inside;
    this.#tags = reply.tags ?? {};
    this.#admits = reply.agent ? admits : ["agent", "code"];
  }

  /** Gives the shape that an object claims by its discriminator. Each is built on first use. */
  shape(record, value) {
    if (!this.#shapes.has(record)) this.#shapes.set(record, new Map());
    const shapes = this.#shapes.get(record);
    const tag = record.discriminator && value[record.discriminator];
    if (!shapes.has(tag)) {
      const tags = own(this.#tags, record.name);
      const isKept = () => (tags ? tags.values.includes(tag) : Object.hasOwn(record.variants, tag));
      if (tag !== undefined && !(typeof tag === "string" && isKept())) {
        return this.shape(record, Object.create(null));
      }
      shapes.set(tag, new Shape(record, tag, tags, this.#admits));
    }
    return shapes.get(tag);
  }
}

/** A record's common fields, and those of `variant` if the object names one. */
class Shape {
  #variantFields;
  fields = new Map();
  injected = new Map();
  renamed = new Map();

  constructor(record, variant, tags, admits) {
    this.record = record;
    this.variant = variant;
    const added = variant === undefined ? [] : fieldsOf(record.variants[variant]);
    const tables = new Map([...fieldsOf(record), ...added]);
    if (tags) tables.set(record.discriminator, { ...tables.get(record.discriminator), type: tags });
    for (const [name, table] of tables) {
      if (table.injected) this.injected.set(name, table.injected);
      if (table.injected && !admits.includes(table.injected)) continue;
      this.fields.set(name, { name, type: typeOf(table.type), required: table.required ?? false, table });
      for (const old of table.was ?? []) this.renamed.set(old, name);
    }
  }

  /** Gives each field that a variant adds, with those of its variants that may be sent. */
  get variantFields() {
    if (!this.#variantFields) {
      const owners = (this.#variantFields = new Map());
      for (const variant of this.fields.get(this.record.discriminator)?.type.values ?? []) {
        for (const [name] of fieldsOf(this.record.variants[variant])) {
          if (own(this.record.fields, name)) continue;
          if (!owners.has(name)) owners.set(name, []);
          owners.get(name).push(variant);
        }
      }
    }
    return this.#variantFields;
  }

  /** Gives the condition, if any, by which this object must hold an otherwise optional field. */
  demand(field, value) {
    return field.table.required_when?.find(({ tests }) => tests.every((test) => holds(test, value)));
  }

  /**
   * Gives the condition, if any, by which this object must not hold the field.
   * One that tests a faulty field bans nothing: mending that field may be all it takes.
   */
  ban(field, value) {
    const mayHold = (test) => holds(test, value) || this.#isFaulty(test, value);
    return field.table.only_when?.find(({ tests }) => !tests.every(mayHold));
  }

  needs(field, value) {
    return field.required || this.demand(field, value) !== undefined;
  }

  #isFaulty(test, value) {
    const { type, required } = this.fields.get(test.field);
    const found = own(value, test.field);
    if (found === undefined) return required;
    if (type.kind !== "nullable") return !type.values.includes(found);
    return found !== null && !typeOf(type.of).values.includes(found);
  }
}

/** Gives the fields as declared. A table has `order` if an object would put keys like numbers first. */
const fieldsOf = ({ fields = {}, order = Object.keys(fields) }) => order.map((name) => [name, fields[name]]);

function holds({ field, values }, value) {
  const found = own(value, field) ?? null;
  return values ? values.includes(found) : found !== null;
}

// A copy of a value in its contract's own form: a profile's encoding turned back, and defaults filled in.
// Whatever it cannot make sense of is left as it is, for the checker.

/** For one value. With `project` it drops undeclared keys, and without `fill` it leaves defaults out. */
class Converter {
  /** Those in the encoding itself. */
  faults = [];
  #dropped = 0;
  #checked = new Memo();
  #chosen = new Memo();

  constructor(contract, { encoding = {}, project = false, fill = true } = {}) {
    Object.assign(this, { contract, encoding, project, fill });
  }

  convert(use, value, steps = []) {
    const type = typeOf(use);
    if (steps.length > LIMITS.depth) return value;
    switch (type.kind) {
      case "any":
        return this.#any(value, steps);
      case "list":
        if (!Array.isArray(value)) return value;
        return Array.from(value, (item, index) => this.convert(type.of, item, [...steps, index]));
      case "map":
        if (this.encoding.pairs && Array.isArray(value)) return this.#pairs(type, value, steps);
        if (!isObject(value)) return value;
        return mapValues(value, (item, key) => this.convert(type.of, item, [...steps, key]));
      case "nullable":
        return value === null ? null : this.convert(type.of, value, steps);
      case "union":
        return this.#union(type, value, steps);
      case "record":
        return isObject(value) ? this.#record(type, value, steps) : value;
      case "string":
      case "integer":
      case "number":
      case "boolean":
      case "enum":
        return value;
    }
  }

  #any(value, steps) {
    if (!(this.encoding.json_text && typeof value === "string")) return copied(value);
    const inside = decoded(value);
    if (inside === undefined) this.#refuse("json_text", () => say.notJson(value), steps);
    else if (isTooDeep(inside)) this.#refuse("too_deep", say.tooDeep, []);
    else return inside;
    return value;
  }

  #pairs(type, pairs, steps) {
    const entries = new Map();
    for (const [index, pair] of pairs.entries()) {
      const keys = isObject(pair) ? sortedKeys(pair) : [];
      if (keys.length !== 2 || keys[1] !== "value" || typeof own(pair, "key") !== "string") {
        this.#refuse("type", say.notAPair, [...steps, index]);
      } else if (entries.has(pair.key)) {
        this.#refuse("duplicate_key", () => say.repeatedKey(pair.key), [...steps, index]);
      } else {
        entries.set(pair.key, this.convert(type.of, pair.value, [...steps, pair.key]));
      }
    }
    return Object.fromEntries(entries);
  }

  #record(type, value, steps) {
    const shape = this.contract.shape(type, value);
    const sent = new Map(this.encoding.nulls ? withoutStandIns(shape, value) : entriesOf(value));
    const entries = [];
    for (const [name, field] of shape.fields) {
      if (sent.has(name)) {
        entries.push([name, this.convert(field.type, sent.get(name), [...steps, name])]);
        sent.delete(name);
      } else if (this.fill && "default" in field.table) {
        entries.push([name, new Converter(this.contract).convert(field.type, field.table.default)]);
      }
    }
    if (this.project) this.#dropped += sent.size;
    return Object.fromEntries(this.project ? entries : [...entries, ...sent]);
  }

  #union(type, value, steps) {
    const [faults, dropped] = [this.faults, this.#dropped];
    const chosen = this.#chosen.recall(type, value, () => this.#bestAttempt(type, value, steps));
    this.faults = joined(faults, chosen.faults.slice(0, LIMITS.counted - faults.length));
    this.#dropped = dropped + chosen.dropped;
    return chosen.value;
  }

  /** As the first member that it satisfies with the fewest keys dropped, or else as the nearest. */
  #bestAttempt(type, value, steps) {
    const attempts = [];
    for (const member of type.members) {
      [this.faults, this.#dropped] = [[], 0];
      const converted = this.convert(member.type, value, steps);
      const found = checkOf(this.contract, member.type)(converted, this.#checked) ?? [];
      const failures = [...found, ...this.faults];
      attempts.push({ value: converted, faults: this.faults, dropped: this.#dropped, failures });
      if (!failures.length && !this.#dropped) return attempts.at(-1);
    }
    const passing = attempts.filter(({ failures }) => !failures.length);
    if (passing.length) return passing.sort((one, other) => one.dropped - other.dropped)[0];
    const nearest = nearestMember(this.contract, type, value, attempts.map(({ failures }) => failures));
    return attempts[nearest] ?? { value, faults: [], dropped: 0 };
  }

  #refuse(code, explain, steps) {
    if (this.faults.length < LIMITS.counted) this.faults.push({ code, explain, steps });
  }
}

/** An object's entries, but for the nulls that stand for leaving a field out. */
function withoutStandIns(shape, value) {
  const isOptional = (key) => (shape.fields.has(key) ? !shape.fields.get(key).required : shape.variantFields.has(key));
  const others = Object.fromEntries(entriesOf(value).filter(([key, item]) => item !== null || !isOptional(key)));
  // A field that is banned can be nothing but null, even where null is a value.
  const isValue = (field) => field?.type.kind === "nullable" && !shape.ban(field, others);
  return entriesOf(value).filter(([key]) => Object.hasOwn(others, key) || isValue(shape.fields.get(key)));
}

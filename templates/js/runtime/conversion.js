// A copy of a value in its contract's own form: a profile's encoding turned back, and later its defaults.
// Whatever it cannot make sense of is left as it is, for the checker.

/** Converts one value. With `project` it drops undeclared keys. */
class Converter {
  /** The faults in the encoding itself. */
  faults = [];
  /** It counts dropped keys, and values that are not in the profile's form. */
  #changes = 0;
  #checked = new Memo();
  #chosen = new Memo();

  constructor(contract, { encoding = {}, project = false } = {}) {
    Object.assign(this, { contract, encoding, project });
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
        if (this.encoding.pairs) this.#changes++;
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
    if (this.encoding.json_text && typeof value !== "string") this.#changes++;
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
      } else if (this.encoding.nulls && own(value, name) === undefined) {
        this.#changes++;
      }
    }
    if (this.project) this.#changes += sent.size;
    return Object.fromEntries(this.project ? entries : [...entries, ...sent]);
  }

  #union(type, value, steps) {
    const [faults, changes] = [this.faults, this.#changes];
    const chosen = this.#chosen.recall(type, value, () => this.#bestAttempt(type, value, steps));
    this.faults = joined(faults, chosen.faults.slice(0, LIMITS.counted - faults.length));
    this.#changes = changes + chosen.changes;
    return chosen.value;
  }

  /** Gives the value as the first member that it satisfies with the fewest changes, or as the nearest. */
  #bestAttempt(type, value, steps) {
    const attempts = [];
    for (const member of type.members) {
      [this.faults, this.#changes] = [[], 0];
      const converted = this.convert(member.type, value, steps);
      const found = checkOf(this.contract, member.type)(converted, this.#checked) ?? [];
      const failures = [...found, ...this.faults];
      const isOther = isTaggedOtherwise(member.type, value);
      attempts.push({ member, value: converted, faults: this.faults, changes: this.#changes, failures, isOther });
      if (!failures.length && !this.#changes && !isOther) break;
    }
    const [best] = attempts
      .filter(({ failures }) => !failures.length)
      .sort((one, other) => one.isOther - other.isOther || one.changes - other.changes);
    if (best) return { ...best, value: keptAsMember(this.contract, type, best.member, best.value, this.#checked) };
    const nearest = nearestMember(this.contract, type, value, attempts.map(({ failures }) => failures));
    return attempts[nearest] ?? { value, faults: [], changes: 0 };
  }

  #refuse(code, explain, steps) {
    if (this.faults.length < LIMITS.counted) this.faults.push({ code, explain, steps });
  }
}

/** Gives an object's entries, but for the nulls that stand for leaving a field out. */
function withoutStandIns(shape, value) {
  const isOptional = (key) => (shape.fields.has(key) ? !shape.fields.get(key).required : shape.variantFields.has(key));
  const others = Object.fromEntries(entriesOf(value).filter(([key, item]) => item !== null || !isOptional(key)));
  // A field that is banned can be nothing but null, even where null is a value.
  const isValue = (field) => field?.type.kind === "nullable" && !shape.ban(field, others);
  return entriesOf(value).filter(([key]) => Object.hasOwn(others, key) || isValue(shape.fields.get(key)));
}

/** Gives a copy of a checked value with its defaults, so they have no say in a verdict or a member. */
function withDefaults(contract, use, value, memo) {
  if (typeof value !== "object" || value === null) return value;
  const type = typeOf(use);
  const inner = (item) => withDefaults(contract, type.of, item, memo);
  if (type.kind === "list") return Array.from(value, inner);
  if (type.kind === "map") return mapValues(value, inner);
  if (type.kind === "nullable") return inner(value);
  if (type.kind === "union") {
    const member = memberOf(contract, type, value, memo);
    return keptAsMember(contract, type, member, withDefaults(contract, member.type, value, memo), memo);
  }
  if (type.kind !== "record") return copied(value);
  const entries = [];
  for (const [name, field] of contract.shape(type, value).fields) {
    const item = own(value, name) === undefined ? field.table.default : value[name];
    if (item !== undefined) entries.push([name, withDefaults(contract, field.type, item, memo)]);
  }
  return Object.fromEntries(entries);
}

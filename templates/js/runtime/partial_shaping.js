// Gives the start of a value its contract's own form, and holds back whatever could still change.

const insideUnfinished = (sent) => (sent instanceof Unfinished ? sent.value : sent);

function asPlainData(sent) {
  const value = insideUnfinished(sent);
  if (Array.isArray(value)) return value.map(asPlainData);
  return isObject(value) ? mapValues(value, asPlainData) : value;
}

/**
 * Shows only what is of its declared type. Limits and conditions are left to the verdict.
 * With `isDecoded`, a framework has closed what was open, so an unfinished string may in fact be whole.
 */
class Shaper {
  constructor(contract, encoding, isDecoded) {
    Object.assign(this, { contract, encoding, isDecoded });
  }

  /** Gives what can be shown of a value that PrefixReader gave, or undefined. */
  shown(use, sent) {
    const [type, value] = [typeOf(use), insideUnfinished(sent)];
    const isWhole = value === sent;
    const onlyIf = (fits) => (fits ? value : undefined);
    switch (type.kind) {
      case "string":
        return onlyIf(typeof value === "string" && (isWhole || !type.format));
      case "integer":
        return onlyIf(Number.isInteger(value));
      case "number":
        return onlyIf(typeof value === "number");
      case "boolean":
        return onlyIf(!checkOf(this.contract, type)(value)); // a `const` may be a union's tag
      case "enum": {
        const goesOn = (other) => other !== value && other.startsWith(value);
        return onlyIf(type.values.includes(value) && (isWhole || (this.isDecoded && !type.values.some(goesOn))));
      }
      case "any":
        if (!(this.encoding.json_text && typeof value === "string")) return asPlainData(sent);
        return asPlainData(new PrefixReader(isWhole ? `${value} ` : value).read());
      case "list":
        return Array.isArray(value) ? this.#list(type, value) : undefined;
      case "map":
        return this.#map(type, value);
      case "nullable":
        return value === null ? null : this.shown(type.of, sent);
      case "union":
        return this.#union(type, sent);
      case "record":
        return isObject(value) ? this.#record(type, value, isWhole) : undefined;
    }
  }

  /** Gives the items before the first that cannot be shown, so that none is passed over. */
  #list(type, items) {
    const shown = items.map((item) => this.shown(type.of, item));
    return shown.includes(undefined) ? shown.slice(0, shown.indexOf(undefined)) : shown;
  }

  #map(type, value) {
    let entries = isObject(value) ? Object.entries(value) : undefined;
    if (this.encoding.pairs && Array.isArray(value)) {
      entries = new Map();
      for (const pair of value.map(insideUnfinished)) {
        const isPair = isObject(pair) && typeof pair.key === "string" && "value" in pair;
        if (isPair && !entries.has(pair.key)) entries.set(pair.key, pair.value);
      }
    }
    const shown = entries && [...entries].map(([key, item]) => [key, this.shown(type.of, item)]);
    return shown && Object.fromEntries(shown.filter(([, item]) => item !== undefined));
  }

  #record(type, value, isWhole) {
    const variant = this.contract.shape(type, value);
    let known = this.contract.shape(type, Object.create(null));
    const shown = [];
    for (const [key, item] of Object.entries(value)) {
      // A field that came before its tag was shown as a common one, and stays so.
      if (key === type.discriminator) known = variant;
      const field = known.fields.get(key) ?? variant.fields.get(key);
      if (!field) continue;
      if (item === null && this.encoding.nulls && !(variant.fields.get(key) ?? field).required) {
        // This null stands for leaving the field out, unless the field may be there and takes null.
        const mayBeThere = !field.table.only_when || (isWhole && !variant.ban(field, value));
        if (!(field.type.kind === "nullable" && mayBeThere)) continue;
      }
      shown.push([key, this.shown(field.type, item)]);
    }
    return Object.fromEntries(shown.filter(([, item]) => item !== undefined));
  }

  /** Shows a list or an object once it can be only one member, or has ended. */
  #union(type, sent) {
    let members = type.members.map((member) => typeOf(member.type));
    const value = insideUnfinished(sent);
    const isList = Array.isArray(value);
    if (!isList && !isObject(value)) {
      return members.map((member) => this.shown(member, sent)).find((one) => one !== undefined);
    }
    const kinds = [isList ? "list" : "record", isList === Boolean(this.encoding.pairs) && "map"];
    members = members.filter(({ kind }) => kinds.includes(kind));
    for (const [key, item] of isList ? [] : Object.entries(value)) {
      const left = members.filter((member) => this.#mayHold(member, key, item));
      if (left.length) members = left;
    }
    if (members.length === 1) return this.shown(members[0], sent);
    return value === sent ? this.#asParsed(type, value) : undefined;
  }

  #mayHold(member, key, item) {
    if (member.kind === "map") return true;
    const shape = this.contract.shape(member, Object.create(null));
    if (!shape.fields.has(key)) return shape.variantFields.has(key);
    return typeof item === "object" || this.shown(shape.fields.get(key).type, item) !== undefined;
  }

  /** Gives a whole value as the member that `parse` takes it for, or undefined if it is none. */
  #asParsed(union, value) {
    const converter = new Converter(this.contract, { encoding: this.encoding });
    const converted = converter.convert(union, value);
    return converter.faults.length || checkOf(this.contract, union)(converted, new Memo()) ? undefined : converted;
  }
}

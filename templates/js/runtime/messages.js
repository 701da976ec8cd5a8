// The checker's faults in words. Each says what to do, so that one retry is enough.

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

const say = {
  tooDeep: () => `the reply is nested deeper than the limit of ${LIMITS.depth} levels`,

  mistyped: (type, value) => `expected ${expected(type)}, got ${described(value)}${cause(type, value)}`,

  // No nearest choice is offered for an enum: that of "not critical" is "critical".
  unexpected(type, value) {
    const got = typeof value === "string" ? quoted(value) : described(value);
    return `expected ${expected(type)}, got ${got}${cause(type, value)}`;
  },

  surrogate: (text) =>
    `${quoted(text.match(/\p{Cs}/u)[0])} is a lone surrogate, half of a character; send the whole character or none`,

  unsafeNumber: () =>
    `expected a finite number no further from zero than ${Number.MAX_SAFE_INTEGER} (2^53 - 1)`,

  size: (expected, size) => `expected ${expected}, got ${withCommas(size)}`,

  mismatch: (pattern, text) => `expected a match for the pattern ${pattern}, got ${quoted(text)}`,

  repeatedItem: (first) => `this is the same as item ${first}; send each item once`,

  repeatedKey: (key) => `the key ${quoted(key)} comes twice; send it once`,

  notAPair: () => 'expected an object with just a "key", which is a string, and a "value"',

  notJson: (text) =>
    `expected JSON in this string, got ${quoted(text)}; a text needs quotes of its own inside it`,

  noReply: () =>
    "there is no reply; the model may have refused or been blocked, so look at what the provider sent",

  // A text may be prose or undecoded JSON, which does not belong under the key.
  noResult: (value) =>
    typeof value === "string"
      ? say.mistyped({ kind: "record", expected: '{"result": ...}' }, value)
      : 'put your answer under the one key "result", as in {"result": ...}',

  missing(shape, field, value) {
    const wanted = `${field.name} (${expected(field.type)})`;
    const demand = !field.required && shape.demand(field, value);
    if (demand) return `${wanted} is required when ${demand.words}`;
    const isAlways = own(shape.record.fields, field.name)?.required;
    return isAlways ? `${wanted} is required` : `${noun(shape)} needs ${wanted}`;
  },

  null: (shape, field, value) =>
    shape.needs(field, value)
      ? `${say.missing(shape, field, value)}; it cannot be null`
      : `leave ${field.name} out instead of sending null`,

  forbidden: (name, ban) => `leave ${name} out unless ${ban.words}`,

  injected: (key) => `leave ${key} out; it is filled in after you reply`,

  undeclared(shape, key, value) {
    const owners = shape.variantFields.get(key);
    if (owners) {
      return `leave ${key} out of ${noun(shape)}; it is only for ${shape.record.discriminator} ${choices(owners)}`;
    }
    const absent = [...shape.fields.keys()].filter((name) => own(value, name) === undefined);
    if (holdsFields(value[key], absent)) {
      return Object.keys(value).length > 1
        ? `${quoted(key)} holds fields that belong beside it; move them out, and remove that key`
        : `remove the wrapper key ${quoted(key)} and send the object inside it`;
    }
    const meant = shape.renamed.get(key) ?? nearest(key, shape.fields.keys());
    return `${quoted(key)} is not a declared field; ${renamingAdvice(meant, value)}`;
  },
};

const expected = (type) => type.expected ?? KINDS[type.kind];

const noun = ({ record, variant }) => record.variants[variant].noun;

function described(value) {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return "a huge number";
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return ["Undefined", "Null", "Number", "Boolean"].includes(kind)
    ? String(value)
    : `a JavaScript ${kind}, which is not JSON`;
}

function cause(type, value) {
  const advice = typeof value === "string" ? coercionAdvice(type, value) : wrapperAdvice(type, value);
  return advice ? `; ${advice}` : "";
}

/** Gives the advice for a text that is wrong in form and plain in meaning. */
function coercionAdvice({ kind, values }, text) {
  if (kind === "enum" && typeof values[0] === "string") {
    const meant = values.filter((choice) => choice.toLowerCase() === text.toLowerCase());
    return meant.length === 1 && `letter case counts, so write ${quoted(meant[0])}`;
  }
  if (kind === "list" || kind === "record" || kind === "map") {
    const [fits, name] = kind === "list" ? [Array.isArray, "list"] : [isObject, "object"];
    return fits(decoded(text)) && `send the ${name} itself, not a string that holds its JSON`;
  }
  if (kind === "boolean") return /^(true|false)$/.test(text) && "drop the quotes";
  return ["integer", "number", "enum"].includes(kind) && JSON_NUMBER.test(text) && "drop the quotes";
}

/** Gives the value of a text, or undefined if that is no sound JSON. */
function decoded(text) {
  try {
    return decode(text);
  } catch {
    return undefined;
  }
}

function wrapperAdvice(type, value) {
  const keys = type.kind !== "record" && isObject(value) ? Object.keys(value) : [];
  return keys.length === 1 && `send the value without the wrapper key ${quoted(keys[0])}`;
}

/** Tells whether one of the names is a key somewhere in the value, or in JSON inside one of its texts. */
function holdsFields(value, names) {
  if (typeof value === "string") return names.some((name) => value.includes(`"${name}":`));
  if (Array.isArray(value)) return value.some((item) => holdsFields(item, names));
  return isObject(value) && entriesOf(value).some(([key, item]) => names.includes(key) || holdsFields(item, names));
}

function renamingAdvice(meant, value) {
  if (meant === undefined) return "leave it out";
  if (own(value, meant) === undefined) return `did you mean ${quoted(meant)}?`;
  return `leave it out, since ${quoted(meant)} is there already`;
}

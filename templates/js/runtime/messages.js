// The checker's flaws in words. Each says what to do, so that one retry is enough.

const KINDS = {
  string: "a string",
  integer: "an integer",
  number: "a number",
  boolean: "true or false",
  list: "a list",
  record: "an object",
};
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

const say = {
  tooDeep: () =>
    `the reply is nested deeper than the limit of ${LIMITS.depth} levels`,

  // No nearest choice is offered for an enum: the nearest to "not critical" is "critical".
  unexpected(type, value, got = described(value)) {
    const advice = slipAdvice(type, value) ?? wrapperAdvice(type, value);
    return `expected ${expected(type)}, got ${got}${advice ? `; ${advice}` : ""}`;
  },

  surrogate: (text) =>
    `${quoted(text.match(/\p{Cs}/u)[0])} is a lone surrogate, half of a character; send the whole character or none`,

  unsafeNumber: () =>
    `expected a finite number no further from zero than ${Number.MAX_SAFE_INTEGER} (2^53 - 1)`,

  tooShort: (limit, size, unit) =>
    `expected at least ${counted(limit, unit)}, got ${withCommas(size)}`,

  tooLong: (limit, size, unit) =>
    `expected at most ${counted(limit, unit)}, got ${withCommas(size)}`,

  mismatch: (pattern, text) =>
    `expected a match for the pattern ${pattern}, got ${quoted(text)}`,

  missing(shape, member, value) {
    const wanted = `${member.name} (${expected(member.type)})`;
    const demand = !member.required && shape.demand(member, value);
    if (demand) return `${wanted} is required when ${clause(demand)}`;
    const { field } = member;
    return field.required && shape.record.fields.includes(field)
      ? `${wanted} is required`
      : `${noun(shape)} needs ${wanted}`;
  },

  null: (shape, member, value) =>
    shape.needs(member, value)
      ? `${say.missing(shape, member, value)}; it cannot be null`
      : `leave ${member.name} out instead of sending null`,

  forbidden: (ban) => `leave ${ban.field} out unless ${clause(ban)}`,

  injected: (key) => `leave ${key} out; it is filled in after you reply`,

  undeclared(shape, key, value) {
    const owners = shape.variantFields.get(key);
    if (owners) {
      const tags = `${shape.record.discriminator} ${choices(owners)}`;
      return `leave ${key} out of ${noun(shape)}; it is only for ${tags}`;
    }
    if (isWrapper(shape, value)) {
      return `remove the wrapper key ${quoted(key)} and send the object inside it`;
    }
    const advice = renamingAdvice(nearest(key, shape.members.keys()), value);
    return `${quoted(key)} is not a declared field; ${advice}`;
  },
};

function expected({ kind, values, minimum, maximum }) {
  // Far more than other lists show: an agent cannot pick a choice that it is not told.
  if (kind === "enum") return choices(values, 40);
  if (minimum === undefined && maximum === undefined) return KINDS[kind];
  if (minimum === undefined) return `${KINDS[kind]} of at most ${maximum}`;
  if (maximum === undefined) return `${KINDS[kind]} of at least ${minimum}`;
  return `${KINDS[kind]} from ${minimum} to ${maximum}`;
}

function described(value) {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return "a huge number";
  }
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return ["Undefined", "Null", "Number", "Boolean"].includes(kind)
    ? String(value)
    : `a JavaScript ${kind}, which is not JSON`;
}

/** For a text that is wrong in form and plain in meaning. */
function slipAdvice({ kind, values }, text) {
  if (typeof text !== "string") return undefined;
  if (kind === "enum") {
    const folded = text.toLowerCase();
    const meant = values.filter((choice) => choice.toLowerCase() === folded);
    if (meant.length !== 1) return undefined;
    return `letter case counts, so write ${quoted(meant[0])}`;
  }
  if (kind === "list" || kind === "record") {
    const [fits, name] =
      kind === "list" ? [Array.isArray, "list"] : [isObject, "object"];
    if (!fits(decoded(text))) return undefined;
    return `send the ${name} itself, not a string that holds its JSON`;
  }
  const bare = kind === "boolean" ? /^(true|false)$/ : JSON_NUMBER;
  return bare.test(text) ? "drop the quotes" : undefined;
}

function decoded(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function wrapperAdvice(type, value) {
  const keys = isObject(value) ? Object.keys(value) : [];
  if (type.kind === "record" || keys.length !== 1) return undefined;
  return `send the value without the wrapper key ${quoted(keys[0])}`;
}

/** Whether the object is one key around what should have stood in its place. */
function isWrapper({ members }, value) {
  const [[key, inner], other] = entriesOf(value);
  if (other || members.get(key)?.type.kind === "record") return false;
  return isObject(inner) && Object.keys(inner).some((k) => members.has(k));
}

function renamingAdvice(meant, value) {
  if (meant === undefined) return "leave it out";
  if (own(value, meant) === undefined) return `did you mean ${quoted(meant)}?`;
  return `leave it out, since ${quoted(meant)} is there already`;
}

const clause = ({ when }) =>
  when
    .map(
      ({ field, values }) =>
        `${field} is ${values ? choices(values) : "present"}`,
    )
    .join(" and ");

/** `an intent finding` */
function noun({ variant, name }) {
  const words = name.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return `${/^[aeiou]/i.test(variant) ? "an" : "a"} ${variant} ${words}`;
}

// The checks of texts, numbers, booleans and enums. Each returns a value's faults, or nothing if it has none.

/** One fault, as a list. The facts are bound here because a closure in a check would slow every call. */
const faulty = (code, explain, ...facts) => [pending(code, () => explain(...facts))];

const mistyped = (type, value) => faulty(value === null ? "null" : "type", say.mistyped, type, value);

function joined(faults, more) {
  if (!faults || !more) return faults ?? more;
  for (const one of more) faults.push(one);
  return faults;
}

/** For a string's `length` and a list's `items` alike. */
function sizeRule(type, measure, unit) {
  const { [`min_${measure}`]: least = 0, [`max_${measure}`]: most = Infinity } = type;
  return (size) => {
    if (size < least) return faulty(`min_${measure}`, say.tooShort, least, size, unit);
    if (size > most) return faulty(`max_${measure}`, say.tooLong, most, size, unit);
  };
}

/** Contracts count code points, and `length` counts an emoji twice. */
function codePoints(text) {
  if (!/[^\0-\uffff]/u.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

function stringCheck(type) {
  const rules = [...stringRules(type)];
  const broken = (text) => rules.reduce((faults, rule) => joined(faults, rule(text)), undefined);
  return (value) => {
    if (typeof value !== "string") return mistyped(type, value);
    if (!value.isWellFormed()) return faulty("surrogate", say.surrogate, value);
    return rules.length ? broken(value) : undefined;
  };
}

function* stringRules(type) {
  if ("min_length" in type || "max_length" in type) {
    const sizeFaults = sizeRule(type, "length", "character");
    yield (text) => sizeFaults(codePoints(text));
  }
  if (type.pattern) {
    const pattern = new RegExp(type.pattern.ecma, "u");
    yield (text) => (pattern.test(text) ? undefined : faulty("pattern", say.mismatch, type.pattern.ecma, text));
  }
  if (TABLES.formats[type.format]) {
    const whole = new RegExp(`^(?:${TABLES.formats[type.format]})$`, "u");
    yield (text) => (whole.test(text) ? undefined : faulty("format", say.unexpected, type, text));
  }
  if (type.style) {
    const bans = Object.entries(TABLES.styles[type.style]).map(([ban, advice]) => [new RegExp(ban, "u"), advice]);
    const advice = (text) => bans.flatMap(([ban, words]) => (ban.test(text) ? words : [])).join("; ");
    yield (text) => (bans.some(([ban]) => ban.test(text)) ? faulty("style", advice, text) : undefined);
  }
}

function numberCheck(type) {
  const { minimum = -Infinity, maximum = Infinity } = type;
  const { exclusive_minimum: floor = -Infinity, exclusive_maximum: ceiling = Infinity } = type;
  const isWhole = type.kind === "integer";
  return (value) => {
    if (typeof value !== "number") return mistyped(type, value);
    // Put this way round, it catches NaN too.
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return faulty("unsafe_number", say.unsafeNumber);
    if (isWhole && !Number.isInteger(value)) return mistyped(type, value);
    if (value < minimum || value <= floor) return faulty("minimum", say.unexpected, type, value);
    if (value > maximum || value >= ceiling) return faulty("maximum", say.unexpected, type, value);
  };
}

function booleanCheck(type) {
  return (value) => {
    if (typeof value !== "boolean") return mistyped(type, value);
    if (value !== (type.const ?? value)) return faulty("enum", say.unexpected, type, value);
  };
}

function enumCheck(type) {
  const values = new Set(type.values);
  return (value) => {
    if (values.has(value)) return undefined;
    if (typeof value !== typeof type.values[0]) return mistyped(type, value);
    return faulty("enum", say.unexpected, type, value);
  };
}

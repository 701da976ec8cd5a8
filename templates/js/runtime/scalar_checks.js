// The checks of texts, numbers, booleans and enums. Each returns a value's faults, or nothing if it has none.

/** One fault, as a list. The facts are bound here because a closure in a check would slow every call. */
const faulty = (code, explain, ...facts) => [pending(code, () => explain(...facts))];

const mistyped = (type, value) => faulty(value === null ? "null" : "type", say.mistyped, type, value);

function joined(faults, more) {
  if (!faults || !more) return faults ?? more;
  for (const one of more) faults.push(one);
  return faults;
}

const OPERATIONS = {
  ">=": (least) => (subject) => subject >= least,
  "<=": (most) => (subject) => subject <= most,
  ">": (floor) => (subject) => subject > floor,
  "<": (ceiling) => (subject) => subject < ceiling,
  "==": (only) => (subject) => subject === only,
  "%": (step) => (subject) => subject % step === 0,
};

/** Gives a check that finds the first of the type's rules that a number, a boolean or a size breaks. */
function ruleCheck(type) {
  const rules = type.rules ?? [];
  const tests = rules.map(([operation, operand]) => OPERATIONS[operation](operand));
  return (subject) => {
    for (let index = 0; index < tests.length; index++) {
      if (tests[index](subject)) continue;
      const [, , code, expected] = rules[index];
      return expected ? faulty(code, say.size, expected, subject) : faulty(code, say.unexpected, type, subject);
    }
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
  if (type.rules) {
    const sizeFaults = ruleCheck(type);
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
  const ruleFaults = ruleCheck(type);
  const isWhole = type.kind === "integer";
  return (value) => {
    if (typeof value !== "number") return mistyped(type, value);
    // Put this way round, it catches NaN too.
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return faulty("unsafe_number", say.unsafeNumber);
    if (isWhole && !Number.isInteger(value)) return mistyped(type, value);
    return ruleFaults(value);
  };
}

function booleanCheck(type) {
  const ruleFaults = ruleCheck(type);
  return (value) => (typeof value === "boolean" ? ruleFaults(value) : mistyped(type, value));
}

function enumCheck(type) {
  const values = new Set(type.values);
  return (value) => {
    if (values.has(value)) return undefined;
    if (typeof value !== typeof type.values[0]) return mistyped(type, value);
    return faulty("enum", say.unexpected, type, value);
  };
}

// The verdict on a JSON value: the same paths and codes, in the same order, as in Python.
//
// A contract's tables are compiled once into small functions. Each returns a value's flaws, or
// nothing if it has none, so that a valid reply allocates next to nothing.

function check(contract, value) {
  contract.check ??= compile(contract, contract.root);
  const flaws = contract.check(value);
  if (!flaws) return [];
  // No type is that deep, so a valid value needs no measuring.
  return shortlist(isTooDeep(value) ? [flaw("too_deep", say.tooDeep)] : flaws);
}

function compile(contract, type) {
  switch (type.kind) {
    case "string":
      return stringCheck(type);
    case "integer":
    case "number":
      return numberCheck(type);
    case "boolean":
      return (value) =>
        typeof value === "boolean" ? undefined : mistyped(type, value);
    case "enum":
      return enumCheck(type);
    case "list":
      return listCheck(type, compile(contract, type.item));
    case "record":
      return recordCheck(contract, type);
  }
}

/** One flaw, as a list. The facts are bound here because a closure in a check would slow every call. */
const flawed = (code, explain, ...facts) => [
  flaw(code, () => explain(...facts)),
];

const mistyped = (type, value) =>
  flawed(value === null ? "null" : "type", say.unexpected, type, value);

function joined(flaws, more) {
  if (!flaws || !more) return flaws ?? more;
  for (const one of more) flaws.push(one);
  return flaws;
}

/** For a string's length and a list's alike. */
function sizeFlaws(size, least, most, [tooFew, tooMany], unit) {
  if (size < least) return flawed(tooFew, say.tooShort, least, size, unit);
  if (size > most) return flawed(tooMany, say.tooLong, most, size, unit);
}

function stringCheck(type) {
  const rules = stringRules(type);
  const broken = (text) =>
    rules.reduce((flaws, rule) => joined(flaws, rule(text)), undefined);
  return (value) => {
    if (typeof value !== "string") return mistyped(type, value);
    if (!value.isWellFormed()) return flawed("surrogate", say.surrogate, value);
    return rules.length ? broken(value) : undefined;
  };
}

function stringRules({ min_length, max_length, pattern, style }) {
  const hasLength = min_length !== undefined || max_length !== undefined;
  return [
    hasLength && lengthRule(min_length ?? 0, max_length ?? Infinity),
    pattern && patternRule(pattern.ecma),
    style && styleRule(STYLES[style]),
  ].filter(Boolean);
}

function lengthRule(least, most) {
  const codes = ["min_length", "max_length"];
  return (text) => sizeFlaws(codePoints(text), least, most, codes, "character");
}

function patternRule(source) {
  const pattern = new RegExp(source, "u");
  return (text) =>
    pattern.test(text)
      ? undefined
      : flawed("pattern", say.mismatch, source, text);
}

function styleRule(bans) {
  const patterns = bans.map(({ pattern }) => new RegExp(pattern, "u"));
  const advice = (text) =>
    bans
      .filter((_, index) => patterns[index].test(text))
      .map((ban) => ban.advice)
      .join("; ");
  return (text) =>
    patterns.some((pattern) => pattern.test(text))
      ? flawed("style", advice, text)
      : undefined;
}

function numberCheck(type) {
  const { minimum = -Infinity, maximum = Infinity } = type;
  const isWhole = type.kind === "integer";
  return (value) => {
    if (typeof value !== "number") return mistyped(type, value);
    // Put this way round, it catches NaN too.
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
      return flawed("unsafe_number", say.unsafeNumber);
    }
    if (isWhole && !Number.isInteger(value)) return mistyped(type, value);
    if (value < minimum) return flawed("minimum", say.unexpected, type, value);
    if (value > maximum) return flawed("maximum", say.unexpected, type, value);
  };
}

function enumCheck(type) {
  const values = new Set(type.values);
  return (value) => {
    if (values.has(value)) return undefined;
    if (typeof value !== "string") return mistyped(type, value);
    return flawed("enum", say.unexpected, type, value, quoted(value));
  };
}

function listCheck(type, checkItem) {
  const { min_items: least = 0, max_items: most = Infinity } = type;
  const codes = ["min_items", "max_items"];
  return (value) => {
    if (!Array.isArray(value)) return mistyped(type, value);
    let flaws = sizeFlaws(value.length, least, most, codes, "item");
    for (let index = 0; index < value.length; index++) {
      const found = checkItem(value[index]);
      if (!found) continue;
      flaws = joined(flaws, under(index, found));
      if (flaws.length >= LIMITS.counted) break;
    }
    return flaws;
  };
}

function recordCheck(contract, type) {
  return (value) => {
    if (!isObject(value)) return mistyped(type, value);
    const shape = contract.shape(type.record, value);
    // On first use, so that a reply pays only for the variants that it holds.
    shape.check ??= shapeCheck(contract, shape);
    return shape.check(value);
  };
}

function shapeCheck(contract, shape) {
  const members = [...shape.members.values()];
  for (const member of members) member.check = compile(contract, member.type);
  const required = members.filter((member) => member.required).length;
  const conditional = members.filter((member) => member.isConditional);
  // The items of a list mostly have their keys in one order, which saves looking each one up.
  const lastOrder = [];

  return (value) => {
    // Engines read an object far quicker in its own order, so what is found is put in order afterwards.
    let lacking = required;
    let position = 0;
    let found;
    for (const key in value) {
      const item = value[key];
      if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
      if (item === undefined) continue;
      if (lastOrder[position]?.name !== key) {
        lastOrder[position] = shape.members.get(key);
      }
      const member = lastOrder[position];
      if (member) position++;
      if (member?.required) lacking--;
      const inner = member?.check(item);
      if (inner || !member) (found ??= new Map()).set(key, inner);
    }
    let flaws;
    for (const member of found || lacking ? members : conditional) {
      const inner = found?.get(member.name);
      flaws = joined(flaws, memberFlaws(shape, member, value, inner));
    }
    return found ? joined(flaws, strangerFlaws(shape, value)) : flaws;
  };
}

/** `inner` is what is wrong with the member's own value. */
function memberFlaws(shape, member, value, inner) {
  const { name } = member;
  const item = own(value, name);
  if (item === undefined) {
    if (!shape.needs(member, value)) return undefined;
    return [flaw("missing", () => say.missing(shape, member, value), name)];
  }
  const ban = shape.ban(member, value);
  if (ban) return [flaw("forbidden", () => say.forbidden(ban), name)];
  if (item === null) {
    return [flaw("null", () => say.null(shape, member, value), name)];
  }
  return inner && under(name, inner);
}

/** Sorted, because an object puts keys that look like numbers first and Python does not. */
function strangerFlaws(shape, value) {
  // While the discriminator is at fault, any variant's field may turn out to be right.
  const mayBeRight = (key) =>
    shape.variant === undefined && shape.variantFields.has(key);
  const flaws = entriesOf(value)
    .map(([key]) => key)
    .filter((key) => !shape.members.has(key) && !mayBeRight(key))
    .sort()
    .slice(0, LIMITS.counted)
    .map((key) =>
      shape.injected.includes(key)
        ? flaw("injected", () => say.injected(key), key)
        : flaw("undeclared", () => say.undeclared(shape, key, value), key),
    );
  return flaws.length ? flaws : undefined;
}

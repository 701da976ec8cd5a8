// The verdict on a JSON value: the same paths, codes and messages, in the same order, as in Python.
//
// A contract's tables are compiled once into small functions. Each returns a value's faults, or nothing if
// it has none, so that a valid reply allocates next to nothing. `memo` is what one run knows about unions.

const ANY = { kind: "any" };
const TEXT = { kind: "string" };
const TOO_DEEP = [pending("too_deep", say.tooDeep)];

function check(contract, value, type = contract.root) {
  if (TABLES.is_unbounded && isTooDeep(value)) return shortlist(TOO_DEEP);
  if (type !== contract.inside && !(isObject(value) && own(value, "result") !== undefined)) {
    return shortlist([pending("missing", () => say.noResult(value), "result")]);
  }
  const faults = checkOf(contract, type)(value, new Memo());
  // Unless a type is unbounded, none is that deep, so a valid value needs no measuring.
  return faults ? shortlist(isTooDeep(value) ? TOO_DEEP : faults) : [];
}

/** Tells whether a value is nested too deep. It takes each container once, so a cycle is safe. */
function isTooDeep(value) {
  const isContainer = (one) => typeof one === "object" && (Array.isArray(one) || isObject(one));
  let level = new Set([value].filter(isContainer));
  for (let depth = 0; level.size && depth < LIMITS.depth; depth++) {
    level = new Set([...level].flatMap((outer) => Object.keys(outer).map((key) => outer[key]).filter(isContainer)));
  }
  return level.size > 0;
}

/** Gives a type's check. It is compiled on first use, so that a type can hold itself. */
function checkOf(contract, use) {
  const type = typeOf(use);
  if (!contract.checks.has(type)) contract.checks.set(type, CHECKS[type.kind](type, contract));
  return contract.checks.get(type);
}

const CHECKS = {
  string: stringCheck,
  integer: numberCheck,
  number: numberCheck,
  boolean: booleanCheck,
  enum: enumCheck,
  any: anyCheck,
  list: listCheck,
  map: mapCheck,
  nullable: (type, contract) => (value, memo) =>
    value === null ? undefined : checkOf(contract, type.of)(value, memo),
  union: unionCheck,
  record: recordCheck,
};

function anyCheck(type, contract) {
  const [string, number] = [stringCheck(TEXT), numberCheck({ kind: "number" })];
  const [list, map] = [listCheck({ of: ANY }, contract), mapCheck({ of: ANY }, contract)];
  return (value, memo) => {
    if (value === null || typeof value === "boolean") return undefined;
    if (typeof value === "string") return string(value);
    if (typeof value === "number") return number(value);
    if (Array.isArray(value)) return list(value, memo);
    return isObject(value) ? map(value, memo) : mistyped(type, value);
  };
}

function listCheck(type, contract) {
  const sizeFaults = ruleCheck(type);
  return (value, memo) => {
    if (!Array.isArray(value)) return mistyped(type, value);
    const checkItem = checkOf(contract, type.of);
    const faults = each(value.keys(), (index) => checkItem(value[index], memo));
    return joined(sizeFaults(value.length), faults ?? (type.unique_items && repeats(value)));
  };
}

function repeats(items) {
  const firstAt = new Map();
  return each(items.keys(), (index) => {
    const key = comparable(items[index]);
    if (firstAt.has(key)) return faulty("unique_items", say.repeatedItem, firstAt.get(key));
    firstAt.set(key, index);
  });
}

/** Gives the same text for equal values, whatever the order of their keys. */
function comparable(value) {
  if (Array.isArray(value)) return `[${value.map(comparable)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${sortedKeys(value).map((key) => JSON.stringify(key) + comparable(value[key]))}}`;
}

/** Gives the keys sorted, as Python does too, since an object puts those that look like numbers first. */
const sortedKeys = (object) =>
  Object.keys(object)
    .filter((key) => object[key] !== undefined)
    .sort();

function mapCheck(type, contract) {
  return (value, memo) => {
    if (!isObject(value)) return mistyped(type, value);
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    const checkValue = checkOf(contract, type.of);
    return eachKey(keys, checkOf(contract, TEXT)) ?? eachKey(keys, (key) => checkValue(value[key], memo));
  };
}

/** Gives the faults by key. Only the keys at fault are sorted, since a map may have a million. */
function eachKey(keys, faultsAt) {
  const found = new Map();
  for (const key of keys) {
    const faults = faultsAt(key);
    if (faults) found.set(key, faults);
  }
  return each([...found.keys()].sort(), (key) => found.get(key));
}

function each(steps, faultsAt) {
  let faults;
  for (const step of steps) {
    const found = faultsAt(step);
    if (found && (faults = joined(faults, under(step, found))).length >= LIMITS.counted) break;
  }
  return faults;
}

function recordCheck(type, contract) {
  return (value, memo) => {
    if (!isObject(value)) return mistyped(type, value);
    const shape = contract.shape(type, value);
    shape.check ??= shapeCheck(contract, shape);
    return shape.check(value, memo);
  };
}

function shapeCheck(contract, shape) {
  const fields = [...shape.fields.values()];
  for (const field of fields) field.check = checkOf(contract, field.type);
  const required = fields.filter((field) => field.required).length;
  const conditional = fields.filter(({ table }) => table.required_when || table.only_when);
  // The items of a list mostly have their keys in one order, which saves looking each one up.
  const lastOrder = [];

  return (value, memo) => {
    // Engines read an object far quicker in its own order, so what is found is put in order afterwards.
    let lacking = required;
    let position = 0;
    let found;
    for (const key in value) {
      const item = value[key];
      if (!Object.prototype.hasOwnProperty.call(value, key) || item === undefined) continue;
      if (lastOrder[position]?.name !== key) lastOrder[position] = shape.fields.get(key);
      const field = lastOrder[position];
      if (field) position++;
      if (field?.required) lacking--;
      const inner = field?.check(item, memo);
      if (inner || !field) (found ??= new Map()).set(key, inner);
    }
    let faults;
    for (const field of found || lacking ? fields : conditional) {
      faults = joined(faults, fieldFaults(shape, field, value, found?.get(field.name)));
    }
    return found ? joined(faults, undeclaredFaults(shape, value))?.slice(0, LIMITS.counted) : faults;
  };
}

/** Gives the faults of one field, given those of its own value as `inner`. */
function fieldFaults(shape, field, value, inner) {
  const { name } = field;
  const item = own(value, name);
  if (item === undefined) {
    if (!shape.needs(field, value)) return undefined;
    return [pending("missing", () => say.missing(shape, field, value), name)];
  }
  const ban = shape.ban(field, value);
  if (ban) return [pending("forbidden", () => say.forbidden(name, ban), name)];
  if (item === null && !takesNull(field.type)) return [pending("null", () => say.null(shape, field, value), name)];
  return inner && under(name, inner);
}

function undeclaredFaults(shape, value) {
  // While the discriminator is at fault, any variant's field may turn out to be right.
  const mayBeRight = (key) => shape.variant === undefined && shape.variantFields.has(key);
  const faults = sortedKeys(value)
    .filter((key) => !shape.fields.has(key) && !mayBeRight(key))
    .slice(0, LIMITS.counted)
    .map((key) =>
      shape.injected.has(key)
        ? pending("injected", () => say.injected(key), key)
        : pending("undeclared", () => say.undeclared(shape, key, value), key),
    );
  return faults.length ? faults : undefined;
}

// JavaScript values, seen as the JSON that they would be written as.

/** Tells whether a value is a plain object of any realm, and not a Map, a Date or the like. */
const isObject = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** Gives the value under a key, never from the prototype, since a field may be called `constructor`. */
const own = (object, key) =>
  Object.prototype.propertyIsEnumerable.call(object, key) ? object[key] : undefined;

/** Gives the entries. A key whose value is undefined counts as absent, as in JSON.stringify. */
const entriesOf = (object) => Object.entries(object).filter(([, value]) => value !== undefined);

function mapValues(object, change) {
  const changed = {};
  for (const key of Object.keys(object)) {
    if (object[key] === undefined) continue;
    const value = change(object[key], key);
    // Assigning to `__proto__` would set the prototype, where this makes a key like any other.
    if (key === "__proto__") Object.defineProperty(changed, key, { value, ...ORDINARY });
    else changed[key] = value;
  }
  return changed;
}

const ORDINARY = { enumerable: true, writable: true, configurable: true };

function copied(value) {
  if (Array.isArray(value)) return Array.from(value, copied);
  return isObject(value) ? mapValues(value, copied) : value;
}

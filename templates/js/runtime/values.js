// JavaScript values, seen as the JSON that they would be written as.

/** True for the plain objects of any realm, and false for a Map, a Date and their like. */
const isObject = (value) => Object.prototype.toString.call(value) === "[object Object]";

/** Never looks at the prototype: a field may be called `constructor`. */
const own = (object, key) =>
  Object.prototype.propertyIsEnumerable.call(object, key) ? object[key] : undefined;

/** A key whose value is undefined counts as absent, as in JSON.stringify. */
const entriesOf = (object) => Object.entries(object).filter(([, value]) => value !== undefined);

/** Like every copy here, it goes through `fromEntries`, to which `__proto__` is a key like any other. */
const mapValues = (object, change) =>
  Object.fromEntries(entriesOf(object).map(([key, value]) => [key, change(value, key)]));

function copied(value) {
  if (Array.isArray(value)) return Array.from(value, copied);
  return isObject(value) ? mapValues(value, copied) : value;
}

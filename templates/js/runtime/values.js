// JavaScript values, seen as the JSON that they would be written as.

/** True for the plain objects of any realm, and false for a Map, a Date and their like. */
const isObject = (value) =>
  Object.prototype.toString.call(value) === "[object Object]";

/** Never looks at the prototype: a field may be called `constructor`. */
const own = (object, key) =>
  Object.prototype.propertyIsEnumerable.call(object, key)
    ? object[key]
    : undefined;

/** A key whose value is undefined counts as absent, as in JSON.stringify. */
const entriesOf = (object) =>
  Object.entries(object).filter(([, value]) => value !== undefined);

const mapValues = (object, change) =>
  Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(value, key)]),
  );

/** Goes level by level and takes each container once, so a value that holds itself is safe. */
function isTooDeep(value) {
  const containers = (values) =>
    [...new Set(values)].filter((one) => Array.isArray(one) || isObject(one));
  let level = containers([value]);
  for (let depth = 0; depth < LIMITS.depth; depth++) {
    level = containers(level.flatMap((outer) => Object.values(outer)));
  }
  return level.length > 0;
}

/** Contracts count code points, and `length` counts an emoji twice. */
function codePoints(text) {
  if (!/[^\0-\uffff]/u.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

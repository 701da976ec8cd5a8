// Fields are spelt out once, in a group: "Finding" has the common ones, "Finding[bug]" a variant's, and
// "Finding[]" those of all the variants together. A schema lists its groups under the property "...", and
// any property beside that replaces or, as null, removes one.

/** Gives a fresh copy of a schema, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  function whole(schema) {
    if (!isObject(schema)) return schema;
    const copy = mapValues(schema, wholeKeyword);
    return copy.required === "all" ? { ...copy, required: Object.keys(copy.properties) } : copy;
  }
  function field(group, key) {
    const entry = FIELD_SCHEMAS[group][key]; // a string names the record that the field is taken from
    return typeof entry === "string" ? field(entry, key) : forProfile(entry, profile);
  }
  function withGroups(given) {
    if (!Array.isArray(given["..."])) return given;
    const fieldsIn = (group) => Object.keys(FIELD_SCHEMAS[group]).map((key) => [key, field(group, key)]);
    const inOrder = Object.entries(given).flatMap(([key, inner]) => (key === "..." ? inner.flatMap(fieldsIn) : [[key]]));
    const merged = new Map([...inOrder, ...Object.entries(given), ["...", null]]);
    return Object.fromEntries([...merged].filter(([, inner]) => inner !== null));
  }
  function wholeKeyword(value, keyword) {
    if (keyword === "properties" || keyword === "$defs") return mapValues(withGroups(value), whole);
    if (keyword === "allOf" || keyword === "anyOf") return value.map(whole);
    return keyword !== "default" && isObject(value) ? whole(value) : copied(value);
  }
  const packed = fromCatalog(SCHEMAS, "agent or type", name, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return whole(packed);
}

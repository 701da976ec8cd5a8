/** A fresh copy, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  function expanded(schema) {
    if (typeof schema === "string") return expanded(forProfile(CATALOG.field_schemas[schema], profile));
    if (!isObject(schema)) return schema;
    const whole = mapValues(schema, expandedKeyword);
    return whole.required === "all" ? { ...whole, required: Object.keys(whole.properties) } : whole;
  }
  function properties(given) {
    const entries = Object.entries(given).flatMap(([key, inner]) => {
      const common = key === "..." && own(CATALOG.common_fields, inner);
      return common ? common.map((field) => [field, own(given, field) ?? `${inner}.${field}`]) : [[key, inner]];
    });
    return mapValues(Object.fromEntries(entries), expanded);
  }
  function expandedKeyword(value, keyword) {
    if (keyword === "properties" || keyword === "$defs") return properties(value);
    if (keyword === "allOf" || keyword === "anyOf") return value.map(expanded);
    return keyword !== "default" && isObject(value) ? expanded(value) : copied(value);
  }
  const packed = fromCatalog(CATALOG.schemas, "agent or type", name, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return expanded(packed);
}

/** A fresh copy, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  function expanded(schema) {
    if (typeof schema === "string") return expanded(forProfile(CATALOG.field_schemas[schema], profile));
    return isObject(schema) ? mapValues(schema, expandedKeyword) : schema;
  }
  function expandedKeyword(value, keyword) {
    if (keyword === "properties" || keyword === "$defs") return mapValues(value, expanded);
    if (keyword === "allOf" || keyword === "anyOf") return value.map(expanded);
    return keyword !== "default" && isObject(value) ? expanded(value) : copied(value);
  }
  const packed = fromCatalog(CATALOG.schemas, "agent or type", name, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return expanded(packed);
}

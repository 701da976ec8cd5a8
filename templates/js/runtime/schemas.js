/** A fresh copy, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  function expanded(schema) {
    if (!isObject(schema)) return schema;
    const { $first, ...whole } = mapValues(schema, expandedKeyword);
    if (whole.required === "all") whole.required = Object.keys(whole.properties);
    if (whole.required === "as grouped") {
      whole.required = grouped(schema.properties).flatMap(([key, field]) => (field.required ? key : []));
    }
    return $first ? { ...whole, properties: { [$first]: null, ...whole.properties } } : whole;
  }
  const grouped = (given) => given["..."].flatMap((group) => Object.entries(CATALOG.field_groups[group]));
  function propertiesOf(given) {
    if (!Array.isArray(given["..."])) return Object.entries(given);
    const shared = grouped(given).map(([key, field]) => [key, forProfile(field, profile) ?? null]);
    const entries = new Map([...shared, ...Object.entries(given), ["...", null]]);
    return [...entries].filter(([, inner]) => inner !== null);
  }
  function expandedKeyword(value, keyword) {
    if (keyword === "properties" || keyword === "$defs") return mapValues(Object.fromEntries(propertiesOf(value)), expanded);
    if (keyword === "allOf" || keyword === "anyOf") return value.map(expanded);
    return keyword !== "default" && isObject(value) ? expanded(value) : copied(value);
  }
  const packed = fromCatalog(CATALOG.schemas, "agent or type", name, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return expanded(packed);
}

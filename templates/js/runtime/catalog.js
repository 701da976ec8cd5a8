// Schemas and output blocks, taken out of the packed catalog.

/** A fresh copy, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  const byProfile = lookUp(CATALOG.schemas, "agent or type", name);
  const packed = forProfile(byProfile, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return unpacked(packed);
}

function outputBlock(agent, profile = "direct") {
  const byProfile = lookUp(CATALOG.blocks, "agent", agent);
  return CATALOG.shared[forProfile(byProfile, profile)];
}

function forProfile(entries, profile) {
  if (Object.hasOwn(entries, profile)) return entries[profile];
  lookUp(SENDS_NULLS, "profile", profile);
  const held = Object.keys(entries).join(", ");
  throw new RangeError(
    `profile ${quoted(profile)} is not among the \`profiles\` that the registry lists; there is ${held}`,
  );
}

function unpacked(packed) {
  if (Array.isArray(packed)) return packed.map(unpacked);
  if (!isObject(packed)) return packed;
  return mapValues(packed, (value, keyword) =>
    keyword === "properties" ? sharedProperties(value) : unpacked(value),
  );
}

const sharedProperties = (keys) =>
  mapValues(
    Object.fromEntries(keys.map((key) => CATALOG.shared[key])),
    unpacked,
  );

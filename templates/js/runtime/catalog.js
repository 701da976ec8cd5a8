// Looking things up in the catalog, by name and then by profile.
//
// Fields are spelt out once, in a group: "Finding" has the common ones, "Finding[bug]" a variant's, and
// "Finding[]" those of all the variants together. A schema lists its groups under the property "...", and
// any property beside that replaces or, as null, removes one.

function fromCatalog(entries, kind, name, profile) {
  const entry = lookUp(entries, kind, name);
  const byProfile = typeof entry === "string" ? entries[entry] : entry; // the type that an agent returns whole
  lookUp(ENCODINGS, "profile", profile);
  if (CATALOG.profiles.includes(profile)) return forProfile(byProfile, profile);
  const line = `profiles: [${[...CATALOG.profiles, profile].join(", ")}]`;
  const advice = `write \`${line}\` under ${CATALOG.setting} in the registry, then run \`contractc generate\``;
  throw new RangeError(`the profile ${quoted(profile)} was not generated; ${advice}`);
}

/** Profiles that agree share an entry, whose key names them all. */
const forProfile = (entries, profile) =>
  Object.entries(entries).find(([profiles]) => profiles.split(" ").includes(profile))?.[1];

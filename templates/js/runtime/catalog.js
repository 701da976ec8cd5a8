// Looking up a schema or an output block, by name and then by profile.

function fromCatalog(entries, kind, name, profile) {
  const entry = lookUp(entries, kind, name);
  const byProfile = typeof entry === "string" ? entries[entry] : entry; // the type that an agent returns whole
  lookUp(ENCODINGS, "profile", profile);
  if (HELD.profiles.includes(profile)) return forProfile(byProfile, profile);
  const line = `profiles: [${[...HELD.profiles, profile].join(", ")}]`;
  const advice = `write \`${line}\` under ${HELD.setting} in the registry, then run \`contractc generate\``;
  throw new RangeError(`the profile ${quoted(profile)} was not generated; ${advice}`);
}

/** Gives a profile's entry. Profiles that agree share one, whose key names them all. */
const forProfile = (entries, profile) =>
  Object.entries(entries).find(([profiles]) => profiles.split(" ").includes(profile))[1];

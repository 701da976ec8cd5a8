// Looking things up in the catalog, by name and then by profile.

function fromCatalog(entries, kind, name, profile) {
  const byProfile = lookUp(entries, kind, name);
  lookUp(ENCODINGS, "profile", profile);
  if (CATALOG.profiles.includes(profile)) return forProfile(byProfile, profile);
  const line = `profiles: [${[...CATALOG.profiles, profile].join(", ")}]`;
  const advice = `write \`${line}\` under ${CATALOG.setting} in the registry, then run \`contractc generate\``;
  throw new RangeError(`the profile ${quoted(profile)} was not generated; ${advice}`);
}

/** Profiles that agree share an entry, whose key names them all. */
const forProfile = (entries, profile) =>
  Object.entries(entries).find(([profiles]) => profiles.split(" ").includes(profile))[1];

function outputBlock(agent, profile = "direct") {
  return fromCatalog(CATALOG.blocks, "agent", agent, profile)
    .map((part) => (isObject(part) ? forProfile(part, profile) : part))
    .flatMap((part) => (typeof part === "string" ? part : CATALOG.field_lines[part[0]]))
    .join("\n");
}

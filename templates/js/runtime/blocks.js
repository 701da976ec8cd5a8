function outputBlock(agent, profile = "direct") {
  return fromCatalog(CATALOG.blocks, "agent", agent, profile)
    .flatMap((part) => (typeof part === "string" ? part : CATALOG.field_lines[part.field]))
    .join("\n");
}

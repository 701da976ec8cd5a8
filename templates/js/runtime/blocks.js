function outputBlock(agent, profile = "direct") {
  return fromCatalog(BLOCKS, "agent", agent, profile)
    .flatMap((part) => (typeof part === "string" ? part : FIELD_LINES[part.field]))
    .join("\n");
}

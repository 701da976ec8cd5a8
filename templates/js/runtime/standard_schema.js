/** A contract as a Standard Schema and a Standard JSON Schema, which frameworks take as they take Zod's. */
function standardSchema(name, profile = "direct") {
  schemaFor(name, profile); // an unknown name or profile fails here, and not inside the framework
  const inDialect = (schema) => (options) => {
    if (["draft-07", "draft-2020-12", undefined].includes(options?.target)) return schema();
    throw new RangeError(`a contract's JSON Schema is draft-07 and draft-2020-12, not ${options.target}`);
  };
  function parsedSchema() {
    const { $defs, ...whole } = schemaFor(name);
    return { ...(Contract.named(name).isWrapped ? whole.properties.result : whole), ...($defs && { $defs }) };
  }
  return {
    "~standard": {
      version: 1,
      vendor: "contractc",
      validate(sent) {
        const { errors, value } = judge(Contract.named(name), sent, { encoding: ENCODINGS[profile] });
        const issues = errors.map(({ path, message }) => ({ message, path: stepsOf(path) }));
        return issues.length ? { issues } : { value };
      },
      jsonSchema: { input: inDialect(() => schemaFor(name, profile)), output: inDialect(parsedSchema) },
    },
  };
}

/**
 * Gives a contract as a Standard Schema and a Standard JSON Schema, which frameworks take as they take Zod's.
 * With `bare`, it is the contract of what stands inside `result`.
 */
function standardSchema(name, profile = "direct", { bare = false } = {}) {
  schemaFor(name, profile); // an unknown name or profile fails here, and not inside the framework
  const contract = Contract.named(name);
  const jsonSchema = (profile, isInside) => (options) => {
    if (!["draft-07", "draft-2020-12", undefined].includes(options?.target)) {
      throw new RangeError(`a contract's JSON Schema is draft-07 and draft-2020-12, not ${options.target}`);
    }
    const { $defs, ...whole } = schemaFor(name, profile);
    return { ...(isInside && contract.isWrapped ? whole.properties.result : whole), ...($defs && { $defs }) };
  };
  return {
    "~standard": {
      version: 1,
      vendor: "contractc",
      validate(sent) {
        const type = bare ? contract.inside : contract.root;
        const { errors, value } = judge(contract, sent, { encoding: ENCODINGS[profile] }, type);
        return errors.length ? { issues: errors.map(issueOf) } : { value };
      },
      jsonSchema: { input: jsonSchema(profile, bare), output: jsonSchema("direct", true) },
    },
  };
}

/** Gives a fault as an issue. Frameworks show its path, so the message loses the place that it starts with. */
function issueOf({ path, message }) {
  const steps = stepsOf(path);
  const where = [steps, steps.slice(0, -1)].map((one) => `${place(one)}: `).find((one) => message.startsWith(one));
  return { message: message.slice(where?.length), path: steps };
}

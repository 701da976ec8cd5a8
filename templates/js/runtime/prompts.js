/** Gives an agent's whole prompt. Each part of one is a text, a `variable` or the `output` block. */
function prompt(agent, profile = "direct", variables = {}) {
  const parts = lookUp(PROMPTS, "agent", agent);
  lookUp(ENCODINGS, "profile", profile);
  const declared = parts.flatMap((part) => part.variable ?? []);
  for (const name of [...Object.keys(variables), ...declared]) {
    const [whose, value] = [`the prompt of ${quoted(agent)}`, own(variables, name)];
    if (!declared.includes(name)) throw new RangeError(`${whose} has no variable ${quoted(name)}; leave it out`);
    if (value === undefined) throw new RangeError(`${whose} needs the variable ${quoted(name)}`);
    if (typeof value !== "string") throw new TypeError(`the variable ${quoted(name)} must be a string`);
  }
  const textOf = (part) => (part.variable ? variables[part.variable] : outputBlock(agent, profile));
  return parts.map((part) => (typeof part === "string" ? part : textOf(part))).join("");
}

// JSON text into its value.

/** Gives the value of a JSON text. Throws ContractError, also for a key that JSON.parse would take twice. */
function decode(text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch ({ message }) {
    const [code, advice] = isCutOff(text)
      ? ["truncated", "the reply is cut off before its JSON ends; send all of it, in fewer words if need be"]
      : ["syntax", `invalid JSON (${message}); send one JSON value, with no text around it`];
    throw new ContractError([{ path: "", code, message: advice }]);
  }
  const steps = repeatedKeyIn(text);
  if (!steps) return value;
  const explain = () => `the key ${quoted(steps.at(-1))} comes twice in one object; send it once`;
  throw new ContractError([worded({ code: "duplicate_key", explain, steps })]);
}

/** Tells whether a text is sound JSON as far as it goes. Only then does a reader take one token more. */
function isCutOff(text) {
  const wholeTokens = text.replace(/(?<![-+.\w\\])[-+.\w\\]+$/, "");
  const reader = new PrefixReader(`${wholeTokens} :`);
  return reader.read() instanceof Unfinished && reader.at === reader.text.length;
}

/** Gives the steps to the first key that an object repeats, in a text that is sound JSON. */
function repeatedKeyIn(text) {
  const open = []; // for each list its index, and for each object its latest key and all so far
  let [start, end] = [-1, -1]; // of the latest string; `start` is the greater while that is open
  for (const { 0: sign, index } of text.matchAll(/\\.|["[\]{}:,]/g)) {
    const level = open.at(-1);
    if (start > end) {
      if (sign === '"') end = index + 1;
    } else if (sign === '"') start = index + 1;
    else if (sign === "[" || sign === "{") open.push(sign === "[" ? { step: 0 } : { keys: new Set() });
    else if (sign === "]" || sign === "}") open.pop();
    else if (sign === "," && !level.keys) level.step++;
    else if (sign === ":") {
      level.step = JSON.parse(text.slice(start - 1, end));
      if (level.keys.has(level.step)) return open.map(({ step }) => step);
      level.keys.add(level.step);
    }
  }
}

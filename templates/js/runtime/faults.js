// What is wrong with a reply, and how to tell the agent that wrote it.

const MOST_GROUPS = 20;
const MOST_PLACES = 3;

/** Gives the JSON Pointer, such as `/findings/3/title`. */
const pointer = (steps) =>
  steps
    .map((step) => `/${`${step}`.replaceAll("~", "~0").replaceAll("/", "~1")}`)
    .join("");

/** Gives a pointer's steps, and takes digits for an index. */
const stepsOf = (path) =>
  path
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"))
    .map((key) => (/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key));

/** Gives the place as a person writes it, such as `findings[3].title`. */
function place(steps) {
  const parts = steps.map((step) => {
    if (isIndex(step)) return `[${step}]`;
    return /^[\p{L}\p{N}_-]{1,80}$/u.test(step)
      ? `.${step}`
      : `[${quoted(step)}]`;
  });
  return parts.join("").replace(/^\./, "");
}

const isIndex = (step) => typeof step === "number";

/** Gives the same text for the same fault in different items of a list. */
const kindOf = (code, steps) =>
  JSON.stringify([code, ...steps.map((step) => (isIndex(step) ? 0 : step))]);

/**
 * Gives a fault that is not yet put into words, since only the listed ones are worth that time.
 * `key` is the field at fault, when the message is about the object around it.
 */
const pending = (code, explain, key) => ({ code, explain, steps: [], key });

const under = (step, faults) => faults.map((fault) => ({ ...fault, steps: [step, ...fault.steps] }));

const targetOf = ({ steps, key }) => (key === undefined ? steps : [...steps, key]);

function worded(fault) {
  const where = fault.steps.length ? `${place(fault.steps)}: ` : "";
  const member = fault.member ? ` (read as ${fault.member}, the nearest choice)` : "";
  return { path: pointer(targetOf(fault)), code: fault.code, message: where + fault.explain() + member };
}

/** Gives a short list, in which a thousand repeats of one fault do not hide a different one after them. */
function shortlist(all) {
  const found = all.slice(0, LIMITS.counted);
  const faults = [];
  const kinds = new Set();
  for (const [index, fault] of found.entries()) {
    const kind = kindOf(fault.code, targetOf(fault));
    if (index < LIMITS.listed || (!kinds.has(kind) && faults.length < LIMITS.mostListed)) {
      kinds.add(kind);
      faults.push(worded(fault));
    }
  }
  if (found.length > faults.length) {
    const atLeast = found.length === LIMITS.counted ? "at least " : "";
    const message = `${atLeast}${withCommas(found.length - faults.length)} more like these are not listed`;
    faults.push({ path: "", code: "too_many", message });
  }
  return faults;
}

class ContractError extends Error {
  constructor(errors) {
    super(summary(errors).join("\n"));
    this.name = "ContractError";
    this.errors = errors;
  }

  retryPrompt() {
    return retryPrompt(this.errors);
  }
}

function retryPrompt(errors) {
  const opening =
    "Your reply does not meet its contract. Mend these faults and send the whole reply again:";
  return [opening, ...summary(errors).map((line) => `- ${line}`)].join("\n");
}

/** Gives a line for each kind of fault. */
function summary(errors) {
  const byKind = new Map();
  for (const error of errors) {
    const steps = stepsOf(error.path);
    const isInList = steps.some(isIndex);
    const kind = isInList ? kindOf(error.code, steps) : error.code + error.message;
    if (!byKind.has(kind)) byKind.set(kind, []);
    byKind.get(kind).push(error);
  }
  const groups = [...byKind.values()];
  const lines = groups.slice(0, MOST_GROUPS).map(groupLine);
  const more =
    "there are more faults than these; check every field against the contract";
  return groups.length > MOST_GROUPS ? [...lines, more] : lines;
}

function groupLine(group) {
  const [, ...others] = new Set(group.map(({ path }) => path));
  if (others.length === 0) return group[0].message;
  const places = others.slice(0, MOST_PLACES).map(stepsOf).map(place);
  const unnamed = others.length - places.length;
  const more = unnamed ? ` and ${withCommas(unnamed)} more` : "";
  return `${group[0].message} (likewise ${places.join(", ")}${more})`;
}

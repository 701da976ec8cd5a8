/** Calls, parses and, for as long as retries are left, calls again with what was wrong. */
async function ask(name, call, { maxRetries = 2, profile = "direct" } = {}) {
  validate(name, null, profile); // an unknown name or profile fails before anything is paid for
  let feedback = null;
  for (let retries = 0; ; retries++) {
    const reply = await call(feedback);
    try {
      return parse(name, typeof reply === "string" ? jsonIn(reply) : reply, profile);
    } catch (error) {
      if (!(error instanceof ContractError && retries < maxRetries)) throw error;
      feedback = error.retryPrompt();
    }
  }
}

/** The text must be JSON alone, bare or in one fence. */
function jsonIn(text) {
  try {
    return JSON.parse(text.trim().replace(/^```(?:json)?([^]*)```$/i, "$1"));
  } catch ({ message }) {
    const advice = "send one JSON value, with no text around it";
    throw new ContractError([{ path: "", code: "syntax", message: `invalid JSON (${message}); ${advice}` }]);
  }
}

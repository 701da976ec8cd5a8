/** Gives the first valid reply from `call`, which is told the faults of its last while retries are left. */
async function ask(name, call, { maxRetries = 2, profile = "direct" } = {}) {
  validate(name, null, profile); // an unknown name or profile fails before anything is paid for
  let feedback = null;
  for (let retries = 0; ; retries++) {
    const reply = await call(feedback);
    try {
      return parse(name, typeof reply === "string" ? jsonIn(reply) : reply, profile);
    } catch (error) {
      // SDKs give null for a refusal, which asking again does not mend.
      if (!(error instanceof ContractError && retries < maxRetries) || reply == null) throw error;
      feedback = error.retryPrompt();
    }
  }
}

/** Gives the value of a text, which must be JSON alone, bare or in one fence. A blank one is no reply. */
function jsonIn(text) {
  const trimmed = text.trim();
  return trimmed ? decode(trimmed.replace(/^```(?:json)?|```$/gi, "").trim()) : undefined;
}

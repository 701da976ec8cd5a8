export const meta = {
  name: "review",
  description: "Review the diff file at args.diff, and challenge each finding",
};

// A Claude Code workflow. Copy it to .claude/workflows/review.js, list it under
// `targets.js.inline`, and `contractc generate` fills this region:

// contractc:begin registry
// contractc:end registry

const { AGENTS, DIMENSIONS, schemaFor, merge, project } = CODE_REVIEW;

/** The agent's reply, or null if it gave no valid one. */
async function ask(name, prompt) {
  const { agentType } = AGENTS[name];
  try {
    return await agent(prompt, { agentType, schema: schemaFor(name) });
  } catch (error) {
    log(`${name}: ${error.message}`);
    return null;
  }
}

phase("Discover");
const finders = [...new Set(DIMENSIONS.map((row) => row.agent))];
const task = `Review the change in the diff file ${args.diff}.`;
const replies = await parallel(finders.map((name) => () => ask(name, task)));
const answered = finders
  .map((name, index) => [name, replies[index]])
  .filter(([, reply]) => reply);
const findings = merge(Object.fromEntries(answered));

phase("Challenge");
const challenged = await parallel(
  findings.map((finding) => async () => {
    const claim = JSON.stringify(project("ChallengeInput", finding));
    return { finding, challenge: await ask("challenger", claim) };
  }),
);

// A finding whose challenger failed stands, and a finder that failed is named.
const falls = ({ challenge }) => challenge?.confidence_claim_is_correct < 50;
return {
  standing: challenged.filter((item) => !falls(item)),
  refuted: challenged.filter(falls),
  incomplete: finders.filter((_, index) => !replies[index]?.complete),
};

// Who acts next in a loop of work and review: a pure function of the replies so far.

function nextStep(name, history) {
  const table = lookUp(TABLES.loops, "loop", name);
  const loop = new Loop(table);
  const replies = [];
  for (const [index, [agent, sent]] of pairsIn(history).entries()) {
    if (!Object.hasOwn(TABLES.agents, agent)) lookUp(TABLES.replies, "agent", agent);
    const isWorker = table.workers.includes(agent);
    if (!isWorker && !table.reviewers.includes(agent)) continue;
    const reply = passedOn(agent, sent, index);
    if (isWorker) {
      loop.takeWork(agent, reply[table.work_field]);
    } else {
      const [code, reason] = loop.whyNoVerdictFrom(agent) ?? [];
      const message = `history[${index}]: ${reason}`;
      if (code) throw new ContractError([{ path: `/${index}`, code, message }]);
      loop.takeVerdict(agent, reply[table.verdict_field]);
    }
    replies.push(reply);
  }
  return {
    action: loop.action,
    agent: loop.nextAgent,
    cycle: loop.cycle,
    carry: gather(table.carry, replies.slice(-1)),
    collected: gather(table.collect, replies),
  };
}

function pairsIn(history) {
  const isPair = (entry) => Array.isArray(entry) && entry.length === 2;
  if (Array.isArray(history) && history.every(isPair)) return history;
  throw new TypeError("a history is an array of [agent, reply] pairs");
}

/** Where a loop stands after the replies that it has taken. */
class Loop {
  action = "work";
  cycle = 0;
  reviewer = null;

  constructor(table) {
    this.table = table;
    this.worker = table.workers.length === 1 ? table.workers[0] : null;
  }

  get isSpent() {
    return this.cycle >= this.table.max_cycles;
  }

  get nextAgent() {
    if (["proceed", "escalate"].includes(this.action)) return null;
    return this.action === "review" ? this.reviewer : this.worker;
  }

  takeWork(agent, state) {
    this.worker = agent;
    const action = this.table.done.includes(state) ? "review" : "decide";
    // Work is never accepted without a review, and a spent loop has none left.
    this.action = this.isSpent ? "escalate" : action;
  }

  takeVerdict(agent, verdict) {
    this.reviewer = agent;
    this.cycle += 1;
    const outcome = this.table.outcomes[verdict];
    this.action = this.isSpent && outcome !== "proceed" ? "escalate" : outcome;
  }

  /** Gives the code and message of the fault, if this agent may not give a verdict now. */
  whyNoVerdictFrom(agent) {
    if (this.reviewer !== null && this.reviewer !== agent) {
      const change = `${quoted(agent)} takes over from ${quoted(this.reviewer)}`;
      return ["reviewer_changed", `${change}; keep the same reviewer`];
    }
    if (this.isSpent) {
      const limit = `cycle ${this.cycle} was the last`;
      return ["too_many_cycles", `${limit}; start a new history to go on`];
    }
    if (this.action !== "review") {
      const reason = "this verdict has no finished work before it";
      return ["verdict_without_work", reason];
    }
  }
}

/** Gives the items of each named list. The other side's record may use the same name for a text. */
function gather(names, replies) {
  const itemsOf = (name) =>
    replies.flatMap((reply) => (Array.isArray(reply[name]) ? reply[name] : []));
  return Object.fromEntries(names.map((name) => [name, itemsOf(name)]));
}

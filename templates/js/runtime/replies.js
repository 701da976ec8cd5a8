// Judging replies, and passing them on: cut down to a type, or gathered from several agents.

function validate(name, value, profile = "direct") {
  refusePartial(value);
  const contract = Contract.named(name);
  const encoding = lookUp(ENCODINGS, "profile", profile);
  const isPlain = !TABLES.defaults_may_fail && !Object.keys(encoding).length && value != null;
  const errors = isPlain ? check(contract, value) : judgeReply(contract, value, encoding).errors;
  return { ok: errors.length === 0, errors };
}

function parse(name, value, profile = "direct") {
  return insist(judgeReply(Contract.named(name), value, lookUp(ENCODINGS, "profile", profile)));
}

function project(name, value) {
  const contract = Contract.named(name);
  return insist(judge(contract, value, { project: true }, contract.inside));
}

function merge(replies) {
  if (!isObject(replies)) throw new TypeError("merge takes an object of replies, by agent name");
  return Object.entries(replies).flatMap(([name, sent]) => {
    const reply = passedOn(name, sent, name);
    const contract = Contract.named(name, ["code"]);
    // All are found before any is stamped, since a stamp would hide which member of a union it is.
    const found = [...stampedIn(contract, contract.inside, reply, new Memo(), true)];
    for (const { shape, record } of found) {
      for (const [field, setter] of shape.injected) if (setter === "agent") record[field] = contract.agent;
    }
    return found.filter(({ isOuter }) => isOuter).map(({ record }) => record);
  });
}

function judgeReply(contract, sent, encoding) {
  const isAbsent = sent === undefined || (sent === null && !takesNull(contract.root));
  return isAbsent ? { errors: shortlist([pending("null", say.noReply)]) } : judge(contract, sent, { encoding });
}

/** Gives the errors, and else the value that `parse` returns. `options` are those of the converter. */
function judge(contract, sent, options = {}, type = contract.root) {
  refusePartial(sent);
  if (TABLES.is_unbounded && isTooDeep(sent)) return { errors: shortlist(TOO_DEEP) };
  const converter = new Converter(contract, options);
  // Filling in defaults makes a copy too.
  const isAsSent = TABLES.has_defaults && !options.project && !Object.keys(converter.encoding).length;
  let value = isAsSent ? sent : converter.convert(type, sent);
  let errors = [...shortlist(converter.faults), ...check(contract, value, type)];
  if (TABLES.has_defaults && !errors.length) {
    value = withDefaults(contract, type, value, new Memo());
    if (TABLES.defaults_may_fail) errors = check(contract, value, type);
  }
  return errors.length ? { errors } : { errors, value: type === contract.inside ? value : value.result };
}

function insist({ errors, value }) {
  if (errors.length) throw new ContractError(errors);
  return value;
}

/** Gives one reply among several, taken as it was sent or as `parse` gave it. Its faults say where it stood. */
function passedOn(name, reply, step) {
  if (!Object.hasOwn(TABLES.agents, name)) lookUp(TABLES.replies, "agent", name);
  const contract = Contract.named(name, ["code"]);
  let verdict = judge(contract, reply);
  if (verdict.errors.length && contract.isWrapped) {
    const bare = judge(contract, reply, {}, contract.inside);
    if (!bare.errors.length || !(isObject(reply) && "result" in reply)) verdict = bare;
  }
  const errors = verdict.errors.map(({ path, code, message }) => ({
    path: pointer([step]) + path,
    code,
    message: `${name}: ${message}`,
  }));
  return insist({ ...verdict, errors });
}

/** Gives the records in a checked value that have a field for the sender's name. */
function* stampedIn(contract, use, value, memo, isOuter) {
  const type = typeOf(use);
  if (type.kind === "list" || type.kind === "map") {
    const items = type.kind === "list" ? value : sortedKeys(value).map((key) => value[key]);
    for (const item of items) yield* stampedIn(contract, type.of, item, memo, isOuter);
  } else if (type.kind === "nullable" && value !== null) {
    yield* stampedIn(contract, type.of, value, memo, isOuter);
  } else if (type.kind === "union") {
    yield* stampedIn(contract, memberOf(contract, type, value, memo).type, value, memo, isOuter);
  } else if (type.kind === "record") {
    const shape = contract.shape(type, value);
    if (type.stamped) yield { shape, record: value, isOuter };
    for (const [name, field] of shape.fields) {
      if (own(value, name) === undefined) continue;
      yield* stampedIn(contract, field.type, value[name], memo, isOuter && !type.stamped);
    }
  }
}

// Judging replies, and passing them on: cut down to a type, or gathered from several agents.

function validate(name, value, profile = "direct") {
  const contract = Contract.named(name);
  const errors = check(contract, asMeant(contract, value, profile));
  return { ok: errors.length === 0, errors };
}

function parse(name, value, profile = "direct") {
  const contract = Contract.named(name);
  const meant = insist(contract, asMeant(contract, value, profile));
  return rebuilt(contract, meant, declaredEntries);
}

function project(name, value) {
  const contract = Contract.named(name);
  return insist(contract, rebuilt(contract, value, declaredEntries));
}

function merge(replies) {
  if (!isObject(replies)) {
    throw new TypeError("merge takes an object of replies, by agent name");
  }
  return Object.entries(replies).flatMap(([agent, sent]) => {
    const reply = checkedCopy(agent, sent, agent);
    const contract = Contract.named(agent);
    return stamp(contract, contract.root, reply, agent);
  });
}

function insist(contract, value) {
  const errors = check(contract, value);
  if (errors.length) throw new ContractError(errors);
  return value;
}

/** One reply among several. Its faults say where it stood. */
function checkedCopy(agent, reply, step) {
  lookUp(TABLES.agents, "agent", agent);
  const contract = Contract.named(agent);
  const errors = check(contract, reply).map(({ path, code, message }) => ({
    path: pointer([step]) + path,
    code,
    message: `${agent}: ${message}`,
  }));
  if (errors.length) throw new ContractError(errors);
  return rebuilt(contract, reply, declaredEntries);
}

/** Without the nulls that the profile makes an agent send for the fields that it leaves out. */
function asMeant(contract, value, profile) {
  const sendsNulls = lookUp(SENDS_NULLS, "profile", profile);
  return sendsNulls ? rebuilt(contract, value, entriesButNulls) : value;
}

/** A copy in which each record holds the entries that `keep` picks. */
function rebuilt(contract, root, keep) {
  const copy = (type, value) => {
    if (type?.kind === "list" && Array.isArray(value)) {
      return Array.from(value, (item) => copy(type.item, item));
    }
    if (type?.kind !== "record" || !isObject(value)) return value;
    const shape = contract.shape(type.record, value);
    return mapValues(Object.fromEntries(keep(shape, value)), (item, key) =>
      copy(shape.members.get(key)?.type, item),
    );
  };
  return copy(contract.root, root);
}

const declaredEntries = (shape, value) =>
  [...shape.members.keys()]
    .map((name) => [name, own(value, name)])
    .filter(([, item]) => item !== undefined);

function entriesButNulls(shape, value) {
  const isOptional = (key) =>
    shape.members.has(key)
      ? !shape.members.get(key).required
      : shape.variantFields.has(key);
  return entriesOf(value).filter(
    ([key, item]) => item !== null || !isOptional(key),
  );
}

/** Fills in the injected fields in place, and returns the outermost records that have any. */
function stamp(contract, type, value, agent) {
  if (type.kind === "list") {
    return value.flatMap((item) => stamp(contract, type.item, item, agent));
  }
  if (type.kind !== "record") return [];
  const shape = contract.shape(type.record, value);
  const inside = declaredEntries(shape, value).flatMap(([name, item]) =>
    stamp(contract, shape.members.get(name).type, item, agent),
  );
  for (const name of shape.injected) value[name] = agent;
  return STAMPED.has(type.record) ? [value] : inside;
}

const STAMPED = new Set(
  Object.keys(TABLES.records).filter((name) => {
    const record = TABLES.records[name];
    const parts = [record, ...Object.values(record.variants ?? {})];
    return parts.some(({ fields = [] }) => fields.some((f) => f.injected));
  }),
);

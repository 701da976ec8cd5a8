// Which member of a union a value is, or was meant to be.

/** The record that an object is, where its fields alone would also satisfy an earlier member. */
const RECORD_TAGS = new WeakMap();

/** Remembers each union's result, since members may hold the same union and would try it again at every level. */
class Memo {
  #byUnion;

  recall(union, value, work) {
    if (typeof value !== "object" || value === null) return work();
    this.#byUnion ??= new Map();
    if (!this.#byUnion.has(union)) this.#byUnion.set(union, new Map());
    const known = this.#byUnion.get(union);
    if (!known.has(value)) known.set(value, work());
    return known.get(value);
  }
}

function unionCheck(type, contract) {
  function attempt(value, memo) {
    const failures = [];
    for (const member of type.members) {
      const faults = checkOf(contract, member.type)(value, memo);
      if (!faults) return undefined;
      failures.push(faults);
    }
    const nearest = type.members[nearestMember(contract, type, value, failures)];
    if (!nearest) return mistyped(type, value);
    return failures[type.members.indexOf(nearest)].map((fault) => ({ member: nearest.label, ...fault }));
  }
  return (value, memo) => memo.recall(type, value, () => attempt(value, memo))?.slice();
}

/** Gives the first member that a checked value satisfies and is not tagged against. */
function memberOf(contract, union, value, memo) {
  const satisfies = ({ type }) => !checkOf(contract, type)(value, memo);
  const agreeing = union.members.find((member) => satisfies(member) && !isTaggedOtherwise(member.type, value));
  return agreeing ?? union.members.find(satisfies);
}

/** Tells whether the value, or an item of it, is known to be another record than the type has there. */
function isTaggedOtherwise(use, value) {
  const type = typeOf(use);
  if (type.kind === "nullable") return isTaggedOtherwise(type.of, value);
  if (RECORD_TAGS.has(value)) {
    return (type.members ?? [{ type }]).every((member) => typeOf(member.type).name !== RECORD_TAGS.get(value));
  }
  const hasItems = type.of !== undefined && typeof value === "object" && value !== null;
  return hasItems && Object.values(value).some((item) => isTaggedOtherwise(type.of, item));
}

/** Gives a value that was changed as one member, tagged if it would now be taken for an earlier one. */
function keptAsMember(contract, union, member, value, memo) {
  function tag(use, one) {
    const type = typeOf(use);
    if (type.kind === "record") RECORD_TAGS.set(one, type.name);
    else if (type.kind === "union") tag(memberOf(contract, type, one, memo).type, one);
    else if (type.of === undefined || one === null) return;
    else for (const item of type.kind === "nullable" ? [one] : Object.values(one)) tag(type.of, item);
  }
  if (member !== union.members[0] && memberOf(contract, union, value, memo) !== member) tag(member.type, value);
  return value;
}

/**
 * Gives the position of the member that a faulty value was meant as, or undefined if none is of its kind.
 * The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults of
 * shape, and then the fewest faults of any kind.
 */
function nearestMember(contract, union, value, failures) {
  const distances = union.members.flatMap(({ type: use, tags = [] }, index) => {
    const [type, faults] = [typeOf(use), failures[index]];
    if (!targetOf(faults[0]).length && ["type", "null"].includes(faults[0].code)) return [];
    const names = type.kind === "record" ? [...contract.shape(type, value).fields.keys()] : [];
    const shared = names.filter((name) => own(value, name) !== undefined).length;
    const wrongTags = faults.map(targetOf).filter((steps) => steps.length === 1 && tags.includes(steps[0]));
    const misshapen = faults.filter(({ code }) => ["type", "null", "missing", "undeclared"].includes(code));
    return [[wrongTags.length, -shared, misshapen.length, faults.length, index]];
  });
  return distances.sort((one, other) => one.map((part, at) => part - other[at]).find(Boolean))[0]?.at(-1);
}

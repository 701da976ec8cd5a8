// Which member of a union a value is, or was meant to be.

/** Members may hold the same union, and would each try it again at every level. */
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

/**
 * Its position, given the faults under each member, or undefined if none is of the value's kind.
 * The nearest has the fewest wrong tags, then the most of the object's keys, then the fewest faults.
 */
function nearestMember(contract, union, value, failures) {
  const distances = union.members.flatMap(({ type: use, tags = [] }, index) => {
    const [type, faults] = [typeOf(use), failures[index]];
    if (!targetOf(faults[0]).length && ["type", "null"].includes(faults[0].code)) return [];
    const names = type.kind === "record" ? [...contract.shape(type, value).fields.keys()] : [];
    const shared = names.filter((name) => own(value, name) !== undefined).length;
    const wrongTags = faults.map(targetOf).filter((steps) => steps.length === 1 && tags.includes(steps[0]));
    return [[wrongTags.length, -shared, faults.length, index]];
  });
  return distances.sort((one, other) => one.map((part, at) => part - other[at]).find(Boolean))[0]?.at(-1);
}

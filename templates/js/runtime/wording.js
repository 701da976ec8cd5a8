// Phrases that many messages share.

/** Gives the text in quotes, short and on one line. What cannot be seen is escaped. */
function quoted(text) {
  const start = [...text.slice(0, 200)];
  const short = start.length <= 80 ? text : `${start.slice(0, 77).join("")}...`;
  const escaped = (unit) =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(short).replace(/(?! )[\p{C}\p{Z}]/gu, (hidden) =>
    hidden.split("").map(escaped).join(""),
  );
}

const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

const counted = (number, noun) =>
  `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;

/** Gives `"a", "b" or "c"`, cut short when there are many. */
function choices(names, most = 12) {
  const shown = names.slice(0, most).map(quoted);
  if (names.length > most) shown[most - 1] = `${names.length - most + 1} more`;
  const last = shown.pop();
  return shown.length ? `${shown.join(", ")} or ${last}` : last;
}

/** Gives the length of the longest run that two texts share, plus the same on each side of that run. */
function overlap(a, b) {
  let [inA, inB, size] = [0, 0, 0];
  for (let i = 0; i + size < a.length; i++) {
    for (let j = 0; j + size < b.length; j++) {
      let run = 0;
      while (i + run < a.length && a[i + run] === b[j + run]) run++;
      if (run > size) [inA, inB, size] = [i, j, run];
    }
  }
  if (size === 0) return 0;
  const before = overlap(a.slice(0, inA), b.slice(0, inB));
  return before + size + overlap(a.slice(inA + size), b.slice(inB + size));
}

/** Gives the known name that `name` is most likely a misspelling of, by the measure of Python's difflib. */
function nearest(name, known) {
  const typed = name.slice(0, 200).toLowerCase();
  let best = { likeness: 0.6, folded: "" };
  for (const candidate of known) {
    const folded = candidate.toLowerCase();
    const likeness =
      (2 * overlap(folded, typed)) / (folded.length + typed.length);
    const winsTie = likeness === best.likeness && folded >= best.folded;
    if (likeness > best.likeness || winsTie) {
      best = { likeness, folded, candidate };
    }
  }
  return best.candidate;
}

/** Gives the error for a name that the caller got wrong. */
function unknown(kind, name, known) {
  const meant = nearest(String(name), known);
  const others = known.length
    ? `expected ${choices(known)}`
    : "none is declared";
  const advice = meant ? `did you mean ${quoted(meant)}?` : others;
  return new RangeError(`unknown ${kind} ${quoted(String(name))}; ${advice}`);
}

function lookUp(table, kind, name) {
  if (Object.hasOwn(table, name)) return table[name];
  throw unknown(kind, name, Object.keys(table));
}

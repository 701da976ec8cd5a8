// Finds the answer in a reply that is still arriving.

const MOST_VALUES_TRIED = 1000;
// A reasoning tag that is not quoted as code, a value that opens a line, or an object in a sentence.
const TAG_OR_VALUE =
  /(?<![`\\])(?<tag><\/?(?:think|thinking|thought|reasoning)(?: [^<>/\n]{0,200})?>|\[\/?THINK\])|(?<onALine>(?<![^\n>\]\ufeff])[ \t]*(?:`+(?:json)?[ \t]*)?)(?=[-0-9"{]|\[(?!\/?THINK)|true|false|null)|(?<!`)(?=\{[ \t\r\n]*")/gi;

const partialValues = new WeakSet();

/** Gives what has arrived of a reply, from its text or from a framework's partial value. */
function parsePartial(name, sent, profile = "direct") {
  const [contract, isDecoded] = [Contract.named(name), typeof sent !== "string"];
  const shaper = new Shaper(contract, lookUp(ENCODINGS, "profile", profile), isDecoded);
  const text = isDecoded ? reopened(sent) : sent;
  const isTooLarge = text.length * 3 > LIMITS.bytes && utf8Length(text) > LIMITS.bytes;
  const whole = isTooLarge ? undefined : answerSoFar(contract, shaper, text);
  const value = contract.isWrapped ? whole?.result : whole;
  if (typeof value === "object" && value !== null) partialValues.add(value);
  return value;
}

/** Throws for a partial value, since the start of a reply may happen to meet its contract. */
function refusePartial(reply) {
  if (!partialValues.has(reply)) return;
  throw new TypeError("this is a partial value, which is only a draft; pass the whole reply");
}

/** Gives a value as a text that stops in its last part, which a framework may have closed too soon. */
function reopened(value) {
  let text = "";
  try {
    text = JSON.stringify(value) ?? "";
  } catch {} // it is no JSON, so nothing of it is shown
  let end = text.length;
  while (text[end - 1] === "]" || text[end - 1] === "}") end--;
  return text.slice(0, text[end - 1] === '"' ? end - 1 : end);
}

function utf8Length(text) {
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0);
    bytes += 1 + (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
  }
  return bytes;
}

/** Gives the first value outside reasoning that has anything of the contract's in it. */
function answerSoFar(contract, shaper, text) {
  const isEmpty = (value) => value === undefined || (value instanceof Object && !Object.keys(value).length);
  let [answer, openTags, at, proseStart, tried] = [undefined, [], 0, 0, 0];
  while (tried < MOST_VALUES_TRIED) {
    TAG_OR_VALUE.lastIndex = at;
    const found = TAG_OR_VALUE.exec(text)?.groups;
    if (!found) break;
    at = TAG_OR_VALUE.lastIndex;
    if (found.tag) {
      const tag = found.tag.match(/\w+/)[0].toLowerCase();
      if (found.tag[1] !== "/") openTags = [...new Set([...openTags, tag])];
      else if (openTags.indexOf(tag) > 0) openTags = openTags.filter((other) => other !== tag);
      // With no opening tag, a chat template wrote it, and all before this was reasoning.
      else [answer, openTags, proseStart] = [openTags.length ? answer : undefined, [], at];
    } else if (openTags.length) {
      at++;
    } else {
      const [reader, start] = [new PrefixReader(text, at), at];
      const sent = reader.read();
      [at, tried] = [Math.max(reader.at, at + 1), tried + 1];
      const isInDocument = contract.root.document && text.slice(proseStart, start).includes("#");
      if (sent === undefined || isInDocument || !isEmpty(answer)) continue;
      const shown = shaper.shown(contract.root, sent);
      if (shown !== undefined && (!isEmpty(shown) || found.onALine !== undefined)) answer = shown;
    }
  }
  return answer;
}

// Reads as much of a JSON value as has arrived. A fault ends the reading just as the end of the text does.

// A number is known to be whole only by what follows it.
const NEXT_TOKEN = /[ \t\r\n]*([[\]{}:,"]|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?=[ \t\r\n,\]}]))/y;
// The repeat is bounded, since an engine's stack grows with it.
const STRING_PIECE = /(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}){1,1000}/y;

/** A string, a list or an object whose end has not come. */
class Unfinished {
  constructor(value) {
    this.value = value;
  }
}

/** Reads one value from `at`, and leaves `at` after the last token that it took. */
class PrefixReader {
  constructor(text, at = 0) {
    Object.assign(this, { text, at });
  }

  /** Gives the value, in which any part may be Unfinished, or else undefined. */
  read() {
    return this.#value(this.#token(), 0);
  }

  #take(pattern) {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  #token() {
    return this.#take(NEXT_TOKEN)?.[1];
  }

  #value(token, depth) {
    if (token === '"') return this.#string();
    if (token === "[" || token === "{") {
      return depth < LIMITS.depth ? this.#collection(token === "[" ? [] : Object.create(null), depth + 1) : undefined;
    }
    if (token === undefined || "]}:,".includes(token)) return undefined;
    const value = JSON.parse(token);
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : undefined;
  }

  #string() {
    const start = this.at;
    while (this.#take(STRING_PIECE));
    const text = JSON.parse(`"${this.text.slice(start, this.at)}"`);
    if (this.text[this.at] !== '"') return new Unfinished(text.replace(/[\ud800-\udbff]$/, "")); // half a pair
    this.at++;
    return text;
  }

  #collection(items, depth) {
    const closer = Array.isArray(items) ? "]" : "}";
    let token = this.#token();
    if (token === closer) return items;
    for (; this.#add(items, token, depth); token = this.#token()) {
      const sign = this.#token();
      if (sign === closer) return items;
      if (sign !== ",") break;
    }
    return new Unfinished(items);
  }

  /** Adds the item or the member that starts at `token`, and tells whether it is whole. */
  #add(items, token, depth) {
    const isList = Array.isArray(items);
    const key = isList ? items.length : this.#value(token, depth);
    if (!isList && (typeof key !== "string" || key in items || this.#token() !== ":")) return false;
    const item = this.#value(isList ? token : this.#token(), depth);
    if (item !== undefined) items[key] = item;
    return item !== undefined && !(item instanceof Unfinished);
  }
}

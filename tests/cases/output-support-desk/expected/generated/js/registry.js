// Generated from registry.yaml. Edit that, then run `contractc generate`.
/* eslint-disable */

// prettier-ignore
export {
  AGENTS,
  REQUEST_PROP_TYPES,
  REQUEST_REQUIRED,
  REQUEST_VARIANTS,
  ContractError,
  ask,
  standardSchema as contract,
  merge,
  nextStep,
  outputBlock,
  parse,
  parsePartial,
  project,
  retryPrompt,
  schemaFor,
  validate,
};

// The exported tables. Nothing below reads them, so changing one cannot change a verdict.

// prettier-ignore
const AGENTS = {
  "billing": {
    "agentType": "billing",
    "host": "claude",
    "description": "Use when: a message is about money",
    "tools": ["Read"],
    "model": null,
    "effort": null,
    "color": null,
    "receives": null,
    "returns": "Requests",
    "meta": {},
  },
};

// prettier-ignore
const REQUEST_PROP_TYPES = {
  "topic": {"type": "string", "enum": ["refund", "invoice", "defect"]},
  "title": {
    "description": "One line.",
    "type": "string",
    "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
    "maxLength": 60,
  },
  "urgency": {
    "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
    "type": "string",
    "enum": ["now", "later"],
  },
  "due": {"type": "string"},
  "order": {"type": "string", "pattern": "^[0-9]{6}$"},
};

// prettier-ignore
const REQUEST_REQUIRED = ["topic", "title", "urgency"];

// prettier-ignore
const REQUEST_VARIANTS = [
  {
    "topic": "refund",
    "agent": "billing",
    "agentType": "billing",
    "schemaExtra": {
      "amount": {
        "description": "Required when `topic` is \"refund\", and only then.",
        "type": "number",
        "minimum": 0,
      },
    },
    "requiredExtra": ["order"],
    "requiredWhenTopic": ["amount"],
  },
  {
    "topic": "invoice",
    "agent": "billing",
    "agentType": "billing",
    "schemaExtra": {},
    "requiredExtra": ["order"],
    "requiredWhenTopic": [],
  },
];

// prettier-ignore
const TABLES = {
  "types": {
    "Request": {
      "kind": "record",
      "name": "Request",
      "fields": {
        "topic": {
          "type": {
            "kind": "enum",
            "values": ["refund", "invoice", "defect"],
            "expected": "\"refund\", \"invoice\" or \"defect\"",
          },
          "required": true,
        },
        "title": {
          "type": {
            "kind": "string",
            "style": "line",
            "rules": [["<=", 60, "max_length", "at most 60 characters"]],
          },
          "required": true,
        },
        "urgency": {"type": "Urgency", "required": true},
        "due": {
          "type": {"kind": "string"},
          "required_when": [
            {"tests": [{"field": "urgency", "values": ["now"]}], "words": "urgency is \"now\""},
          ],
        },
        "order": {
          "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
        },
        "sorter": {"type": {"kind": "string"}, "injected": "agent"},
      },
      "discriminator": "topic",
      "variants": {
        "refund": {
          "noun": "a refund request",
          "fields": {
            "order": {
              "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
              "required": true,
            },
            "amount": {
              "type": {
                "kind": "number",
                "rules": [[">=", 0, "minimum"]],
                "expected": "a number of at least 0",
              },
              "required": true,
            },
          },
        },
        "invoice": {
          "noun": "an invoice request",
          "fields": {
            "order": {
              "type": {"kind": "string", "pattern": {"ecma": "^[0-9]{6}$", "python": "(?a)^[0-9]{6}\\Z"}},
              "required": true,
            },
          },
        },
        "defect": {"noun": "a defect request"},
      },
      "stamped": true,
    },
    "Requests": {
      "kind": "record",
      "name": "Requests",
      "fields": {"requests": {"type": {"kind": "list", "of": "Request"}, "required": true}},
    },
    "Urgency": {"kind": "enum", "values": ["now", "later"], "expected": "\"now\" or \"later\""},
  },
  "replies": {
    "billing": {
      "agent": "billing",
      "type": "Requests",
      "tags": {
        "Request": {"kind": "enum", "values": ["refund", "invoice"], "expected": "\"refund\" or \"invoice\""},
      },
    },
  },
  "agents": {
    "billing": {"returns": ["billing"]},
  },
  "loops": {},
  "formats": {},
  "styles": {
    "line": {"[\\n\\r\\v\\f\\u0085\\u2028\\u2029]": "write it on one line, with no line break"},
  },
};

// prettier-ignore
const KINDS = {
  "string": "a string",
  "integer": "an integer",
  "number": "a number",
  "boolean": "true or false",
  "any": "a JSON value",
  "list": "a list",
  "map": "an object",
  "record": "an object",
};

// prettier-ignore
const HELD = {
  "profiles": ["direct", "portable", "openai-strict"],
  "setting": "targets.schemas",
};

// prettier-ignore
const SCHEMAS = {
  "billing": {
    "direct": {
      "type": "object",
      "properties": {
        "...": ["Requests"],
        "requests": {
          "type": "array",
          "items": {
            "description": "One thing that the customer asks for.",
            "type": "object",
            "properties": {
              "...": ["Request"],
              "topic": {"type": "string", "enum": ["refund", "invoice"]},
              "due": {"type": "string"},
              "order": {"type": "string", "pattern": "^[0-9]{6}$"},
              "amount": {
                "description": "Required when `topic` is \"refund\", and only then.",
                "type": "number",
                "minimum": 0,
              },
              "sorter": null,
            },
            "required": ["topic", "title", "urgency", "order"],
            "additionalProperties": false,
            "allOf": [
              {
                "if": {"properties": {"urgency": {"enum": ["now"]}}, "required": ["urgency"]},
                "then": {"properties": {"due": true}, "required": ["due"]},
              },
              {
                "if": {"properties": {"topic": {"enum": ["refund"]}}, "required": ["topic"]},
                "then": {"properties": {"amount": true}, "required": ["amount"]},
                "else": {"properties": {"amount": false}},
              },
            ],
          },
        },
      },
      "required": ["requests"],
      "additionalProperties": false,
    },
    "portable": {
      "type": "object",
      "properties": {
        "...": ["Requests"],
        "requests": {
          "type": "array",
          "items": {
            "description": "One thing that the customer asks for.",
            "type": "object",
            "properties": {
              "...": ["Request"],
              "topic": {"type": "string", "enum": ["refund", "invoice"]},
              "order": {"type": "string", "pattern": "^[0-9]{6}$"},
              "amount": {
                "description": "Required when `topic` is \"refund\", and only then.",
                "type": "number",
                "minimum": 0,
              },
              "sorter": null,
            },
            "required": ["topic", "title", "urgency", "order"],
            "additionalProperties": false,
          },
        },
      },
      "required": ["requests"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {
        "...": ["Requests"],
        "requests": {
          "type": "array",
          "items": {
            "description": "One thing that the customer asks for.",
            "anyOf": [
              {
                "type": "object",
                "properties": {
                  "...": ["Request", "Request[refund]"],
                  "topic": {"type": "string", "enum": ["refund"]},
                  "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                  "sorter": null,
                },
                "required": "all",
                "additionalProperties": false,
              },
              {
                "type": "object",
                "properties": {
                  "...": ["Request"],
                  "topic": {"type": "string", "enum": ["invoice"]},
                  "order": {"type": "string", "pattern": "^[0-9]{6}$"},
                  "sorter": null,
                },
                "required": "all",
                "additionalProperties": false,
              },
            ],
          },
        },
      },
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Urgency": {
    "direct portable openai-strict": {
      "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
      "type": "string",
      "enum": ["now", "later"],
    },
  },
  "Request": {
    "direct portable": {
      "description": "One thing that the customer asks for.",
      "type": "object",
      "properties": {"...": ["Request", "Request[]"]},
      "required": ["topic", "title", "urgency"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "description": "One thing that the customer asks for.",
      "type": "object",
      "properties": {"...": ["Request", "Request[]"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
  "Requests": {
    "direct portable": {
      "type": "object",
      "properties": {"...": ["Requests"]},
      "required": ["requests"],
      "additionalProperties": false,
    },
    "openai-strict": {
      "type": "object",
      "properties": {"...": ["Requests"]},
      "required": "all",
      "additionalProperties": false,
    },
  },
};

// prettier-ignore
const FIELD_SCHEMAS = {
  "Request": {
    "topic": {"direct portable openai-strict": {"type": "string", "enum": ["refund", "invoice", "defect"]}},
    "title": {
      "direct": {
        "description": "One line.",
        "type": "string",
        "not": {"pattern": "[\\n\\r\\v\\f\\u0085\\u2028\\u2029]"},
        "maxLength": 60,
      },
      "portable": {"description": "One line.", "type": "string", "maxLength": 60},
      "openai-strict": {"description": "One line. At most 60 characters.", "type": "string"},
    },
    "urgency": {
      "direct portable openai-strict": {
        "description": "\"now\": The customer cannot work. \"later\": There is a way around it.",
        "type": "string",
        "enum": ["now", "later"],
      },
    },
    "due": {
      "direct portable": {"description": "Required when `urgency` is \"now\".", "type": "string"},
      "openai-strict": {
        "description": "Required when `urgency` is \"now\".",
        "anyOf": [{"type": "string"}, {"type": "null"}],
      },
    },
    "order": {
      "direct portable": {
        "description": "Required when `topic` is \"refund\" or \"invoice\".",
        "type": "string",
        "pattern": "^[0-9]{6}$",
      },
      "openai-strict": {
        "description": "Required when `topic` is \"refund\" or \"invoice\".",
        "anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}],
      },
    },
    "sorter": {
      "direct portable": {"type": "string"},
      "openai-strict": {"anyOf": [{"type": "string"}, {"type": "null"}]},
    },
  },
  "Request[refund]": {"amount": {"direct portable openai-strict": {"type": "number", "minimum": 0}}},
  "Request[]": {
    "amount": {
      "direct portable": {
        "description": "Required when `topic` is \"refund\", and only then.",
        "type": "number",
        "minimum": 0,
      },
      "openai-strict": {
        "description": "Required when `topic` is \"refund\", and only then.",
        "anyOf": [{"type": "number", "minimum": 0}, {"type": "null"}],
      },
    },
  },
  "Requests": {
    "requests": {
      "direct": {
        "type": "array",
        "items": {
          "description": "One thing that the customer asks for.",
          "type": "object",
          "properties": {
            "...": ["Request", "Request[]"],
            "due": {"type": "string"},
            "order": {"type": "string", "pattern": "^[0-9]{6}$"},
          },
          "required": ["topic", "title", "urgency"],
          "additionalProperties": false,
          "allOf": [
            {
              "if": {"properties": {"urgency": {"enum": ["now"]}}, "required": ["urgency"]},
              "then": {"properties": {"due": true}, "required": ["due"]},
            },
            {
              "if": {"properties": {"topic": {"enum": ["refund", "invoice"]}}, "required": ["topic"]},
              "then": {"properties": {"order": true}, "required": ["order"]},
            },
            {
              "if": {"properties": {"topic": {"enum": ["refund"]}}, "required": ["topic"]},
              "then": {"properties": {"amount": true}, "required": ["amount"]},
              "else": {"properties": {"amount": false}},
            },
          ],
        },
      },
      "portable": {
        "type": "array",
        "items": {
          "description": "One thing that the customer asks for.",
          "type": "object",
          "properties": {"...": ["Request", "Request[]"]},
          "required": ["topic", "title", "urgency"],
          "additionalProperties": false,
        },
      },
      "openai-strict": {
        "type": "array",
        "items": {
          "description": "One thing that the customer asks for.",
          "anyOf": [
            {
              "type": "object",
              "properties": {
                "...": ["Request", "Request[refund]"],
                "topic": {"type": "string", "enum": ["refund"]},
                "order": {"type": "string", "pattern": "^[0-9]{6}$"},
              },
              "required": "all",
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Request"],
                "topic": {"type": "string", "enum": ["invoice"]},
                "order": {"type": "string", "pattern": "^[0-9]{6}$"},
              },
              "required": "all",
              "additionalProperties": false,
            },
            {
              "type": "object",
              "properties": {
                "...": ["Request"],
                "topic": {"type": "string", "enum": ["defect"]},
                "order": {"anyOf": [{"type": "string", "pattern": "^[0-9]{6}$"}, {"type": "null"}]},
              },
              "required": "all",
              "additionalProperties": false,
            },
          ],
        },
      },
    },
  },
};

// prettier-ignore
const BLOCKS = {
  "billing": {
    "direct portable": [
      "## Output",
      "",
      "Answer in JSON with just these keys and no null (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"requests\": [{",
      "        \"topic\": <\"refund\" or \"invoice\">,",
      {"field": "Request.title, level 2"},
      {"field": "Request.urgency, level 2"},
      {"field": "Request.due, level 2"},
      "        \"order\": <string, matching the regex `^[0-9]{6}$`>,",
      "        \"amount\": <number, at least 0; required when `topic` is \"refund\", and only then>",
      "      }]",
      "    }",
      "",
      {"field": "Requests.requests, notes"},
      "",
      "Request: One thing that the customer asks for.",
      "- Example values: `\"title\":\"Charged twice\",\"due\":\"Friday\",\"order\":\"004211\"`",
      {"field": "Request.urgency, notes"},
      "",
    ],
    "openai-strict": [
      "## Output",
      "",
      "Answer in JSON with just these keys (an apostrophe needs no escape):",
      "",
      "    {",
      "      \"requests\": [{",
      "        \"topic\": <\"refund\" or \"invoice\">,",
      {"field": "Request.title, level 2"},
      {"field": "Request.urgency, level 2"},
      {"field": "Request.due, level 2"},
      "        \"order\": <string, matching the regex `^[0-9]{6}$`>,",
      "        \"amount\": <number, at least 0; required when `topic` is \"refund\", and only then>",
      "      }]",
      "    }",
      "",
      {"field": "Requests.requests, notes"},
      "",
      "Request: One thing that the customer asks for.",
      "- Example values: `\"title\":\"Charged twice\",\"due\":\"Friday\",\"order\":\"004211\"`",
      {"field": "Request.urgency, notes"},
      "",
      "Send null for an optional field that has no value.",
      "",
    ],
  },
};

// prettier-ignore
const FIELD_LINES = {
  "Request.due, level 2": ["        \"due\": <string, optional; required when `urgency` is \"now\">,"],
  "Request.title, level 2": ["        \"title\": <one line, at most 60 characters>,"],
  "Request.urgency, level 2": ["        \"urgency\": <\"now\" or \"later\">,"],
  "Request.urgency, notes": [
    "- `urgency`:",
    "  - \"now\": The customer cannot work.",
    "  - \"later\": There is a way around it.",
  ],
  "Requests.requests, notes": ["- `requests`: list of Request"],
};

// prettier-ignore
const ENCODINGS = {
  "direct": {},
  "portable": {},
  "anthropic-strict": {"pairs": true, "json_text": true},
  "openai-strict": {"nulls": true, "pairs": true, "json_text": true},
  "gemini": {"json_text": true},
};

// prettier-ignore
const LIMITS = {"bytes": 16777216, "depth": 64, "listed": 100, "mostListed": 150, "counted": 10000};

// JavaScript values, seen as the JSON that they would be written as.

// prettier-ignore
/** Tells whether a value is a plain object of any realm, and not a Map, a Date or the like. */
const isObject = (value) => Object.prototype.toString.call(value) === "[object Object]";

// prettier-ignore
/** Gives the value under a key, never from the prototype, since a field may be called `constructor`. */
const own = (object, key) =>
  Object.prototype.propertyIsEnumerable.call(object, key) ? object[key] : undefined;

// prettier-ignore
/** Gives the entries. A key whose value is undefined counts as absent, as in JSON.stringify. */
const entriesOf = (object) => Object.entries(object).filter(([, value]) => value !== undefined);

// prettier-ignore
function mapValues(object, change) {
  const changed = {};
  for (const key of Object.keys(object)) {
    if (object[key] === undefined) continue;
    const value = change(object[key], key);
    // Assigning to `__proto__` would set the prototype, where this makes a key like any other.
    if (key === "__proto__") Object.defineProperty(changed, key, { value, ...ORDINARY });
    else changed[key] = value;
  }
  return changed;
}

// prettier-ignore
const ORDINARY = { enumerable: true, writable: true, configurable: true };

// prettier-ignore
function copied(value) {
  if (Array.isArray(value)) return Array.from(value, copied);
  return isObject(value) ? mapValues(value, copied) : value;
}

// Phrases that many messages share.

// prettier-ignore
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

// prettier-ignore
const withCommas = (number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

// prettier-ignore
const counted = (number, noun) =>
  `${withCommas(number)} ${noun}${number === 1 ? "" : "s"}`;

// prettier-ignore
/** Gives `"a", "b" or "c"`, cut short when there are many. */
function choices(names, most = 12) {
  const shown = names.slice(0, most).map(quoted);
  if (names.length > most) shown[most - 1] = `${names.length - most + 1} more`;
  const last = shown.pop();
  return shown.length ? `${shown.join(", ")} or ${last}` : last;
}

// prettier-ignore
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

// prettier-ignore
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

// prettier-ignore
/** Gives the error for a name that the caller got wrong. */
function unknown(kind, name, known) {
  const meant = nearest(String(name), known);
  const others = known.length
    ? `expected ${choices(known)}`
    : "none is declared";
  const advice = meant ? `did you mean ${quoted(meant)}?` : others;
  return new RangeError(`unknown ${kind} ${quoted(String(name))}; ${advice}`);
}

// prettier-ignore
function lookUp(table, kind, name) {
  if (Object.hasOwn(table, name)) return table[name];
  throw unknown(kind, name, Object.keys(table));
}

// Looking up a schema or an output block, by name and then by profile.

// prettier-ignore
function fromCatalog(entries, kind, name, profile) {
  const entry = lookUp(entries, kind, name);
  const byProfile = typeof entry === "string" ? entries[entry] : entry; // the type that an agent returns whole
  lookUp(ENCODINGS, "profile", profile);
  if (HELD.profiles.includes(profile)) return forProfile(byProfile, profile);
  const line = `profiles: [${[...HELD.profiles, profile].join(", ")}]`;
  const advice = `write \`${line}\` under ${HELD.setting} in the registry, then run \`contractc generate\``;
  throw new RangeError(`the profile ${quoted(profile)} was not generated; ${advice}`);
}

// prettier-ignore
/** Gives a profile's entry. Profiles that agree share one, whose key names them all. */
const forProfile = (entries, profile) =>
  Object.entries(entries).find(([profiles]) => profiles.split(" ").includes(profile))[1];

// Fields are spelt out once, in a group: "Finding" has the common ones, "Finding[bug]" a variant's, and
// "Finding[]" those of all the variants together. A schema lists its groups under the property "...", and
// any property beside that replaces or, as null, removes one.

// prettier-ignore
/** Gives a fresh copy of a schema, since providers' SDKs change the schemas that they are given. */
function schemaFor(name, profile = "direct") {
  function whole(schema) {
    if (!isObject(schema)) return schema;
    const copy = mapValues(schema, wholeKeyword);
    return copy.required === "all" ? { ...copy, required: Object.keys(copy.properties) } : copy;
  }
  function field(group, key) {
    const entry = FIELD_SCHEMAS[group][key]; // a string names the record that the field is taken from
    return typeof entry === "string" ? field(entry, key) : forProfile(entry, profile);
  }
  function withGroups(given) {
    if (!Array.isArray(given["..."])) return given;
    const fieldsIn = (group) => Object.keys(FIELD_SCHEMAS[group]).map((key) => [key, field(group, key)]);
    const inOrder = Object.entries(given).flatMap(([key, inner]) => (key === "..." ? inner.flatMap(fieldsIn) : [[key]]));
    const merged = new Map([...inOrder, ...Object.entries(given), ["...", null]]);
    return Object.fromEntries([...merged].filter(([, inner]) => inner !== null));
  }
  function wholeKeyword(value, keyword) {
    if (keyword === "properties" || keyword === "$defs") return mapValues(withGroups(value), whole);
    if (keyword === "allOf" || keyword === "anyOf") return value.map(whole);
    return keyword !== "default" && isObject(value) ? whole(value) : copied(value);
  }
  const packed = fromCatalog(SCHEMAS, "agent or type", name, profile);
  if (typeof packed === "string") throw new RangeError(packed);
  return whole(packed);
}

// prettier-ignore
function outputBlock(agent, profile = "direct") {
  return fromCatalog(BLOCKS, "agent", agent, profile)
    .flatMap((part) => (typeof part === "string" ? part : FIELD_LINES[part.field]))
    .join("\n");
}

// What is wrong with a reply, and how to tell the agent that wrote it.

// prettier-ignore
const MOST_GROUPS = 20;
// prettier-ignore
const MOST_PLACES = 3;

// prettier-ignore
/** Gives the JSON Pointer, such as `/findings/3/title`. */
const pointer = (steps) =>
  steps
    .map((step) => `/${`${step}`.replaceAll("~", "~0").replaceAll("/", "~1")}`)
    .join("");

// prettier-ignore
/** Gives a pointer's steps, and takes digits for an index. */
const stepsOf = (path) =>
  path
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"))
    .map((key) => (/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key));

// prettier-ignore
/** Gives the place as a person writes it, such as `findings[3].title`. */
function place(steps) {
  const parts = steps.map((step) => {
    if (isIndex(step)) return `[${step}]`;
    return /^[\p{L}\p{N}_-]{1,80}$/u.test(step)
      ? `.${step}`
      : `[${quoted(step)}]`;
  });
  return parts.join("").replace(/^\./, "");
}

// prettier-ignore
const isIndex = (step) => typeof step === "number";

// prettier-ignore
/** Gives the same text for the same fault in different items of a list. */
const kindOf = (code, steps) =>
  JSON.stringify([code, ...steps.map((step) => (isIndex(step) ? 0 : step))]);

// prettier-ignore
/**
 * Gives a fault that is not yet put into words, since only the listed ones are worth that time.
 * `key` is the field at fault, when the message is about the object around it.
 */
const pending = (code, explain, key) => ({ code, explain, steps: [], key });

// prettier-ignore
const under = (step, faults) => faults.map((fault) => ({ ...fault, steps: [step, ...fault.steps] }));

// prettier-ignore
const targetOf = ({ steps, key }) => (key === undefined ? steps : [...steps, key]);

// prettier-ignore
function worded(fault) {
  const where = fault.steps.length ? `${place(fault.steps)}: ` : "";
  const member = fault.member ? ` (read as ${fault.member}, the nearest choice)` : "";
  return { path: pointer(targetOf(fault)), code: fault.code, message: where + fault.explain() + member };
}

// prettier-ignore
/** Gives a short list, in which a thousand repeats of one fault do not hide a different one after them. */
function shortlist(all) {
  const found = all.slice(0, LIMITS.counted);
  const faults = [];
  const kinds = new Set();
  for (const [index, fault] of found.entries()) {
    const kind = kindOf(fault.code, targetOf(fault));
    if (index < LIMITS.listed || (!kinds.has(kind) && faults.length < LIMITS.mostListed)) {
      kinds.add(kind);
      faults.push(worded(fault));
    }
  }
  if (found.length > faults.length) {
    const atLeast = found.length === LIMITS.counted ? "at least " : "";
    const message = `${atLeast}${withCommas(found.length - faults.length)} more like these are not listed`;
    faults.push({ path: "", code: "too_many", message });
  }
  return faults;
}

// prettier-ignore
class ContractError extends Error {
  constructor(errors) {
    super(summary(errors).join("\n"));
    this.name = "ContractError";
    this.errors = errors;
  }

  retryPrompt() {
    return retryPrompt(this.errors);
  }
}

// prettier-ignore
function retryPrompt(errors) {
  const opening =
    "Your reply does not meet its contract. Mend these faults and send the whole reply again:";
  return [opening, ...summary(errors).map((line) => `- ${line}`)].join("\n");
}

// prettier-ignore
/** Gives a line for each kind of fault. */
function summary(errors) {
  const byKind = new Map();
  for (const error of errors) {
    const steps = stepsOf(error.path);
    const isInList = steps.some(isIndex);
    const kind = isInList ? kindOf(error.code, steps) : error.code + error.message;
    if (!byKind.has(kind)) byKind.set(kind, []);
    byKind.get(kind).push(error);
  }
  const groups = [...byKind.values()];
  const lines = groups.slice(0, MOST_GROUPS).map(groupLine);
  const more =
    "there are more faults than these; check every field against the contract";
  return groups.length > MOST_GROUPS ? [...lines, more] : lines;
}

// prettier-ignore
function groupLine(group) {
  const [, ...others] = new Set(group.map(({ path }) => path));
  if (others.length === 0) return group[0].message;
  const places = others.slice(0, MOST_PLACES).map(stepsOf).map(place);
  const unnamed = others.length - places.length;
  const more = unnamed ? ` and ${withCommas(unnamed)} more` : "";
  return `${group[0].message} (likewise ${places.join(", ")}${more})`;
}

// What a value is judged against, and which fields each object in it may hold.

// prettier-ignore
const typeOf = (use) => (typeof use === "string" ? TABLES.types[use] : use);

// prettier-ignore
const takesNull = ({ kind }) => kind === "nullable" || kind === "any";

// prettier-ignore
/**
 * What an agent returns, or a declared type. A type's values may hold injected fields.
 * A reply may hold only those of the kinds that it `admits`.
 */
class Contract {
  static #known = new Map();
  #tags;
  #admits;
  #shapes = new Map();
  checks = new Map();

  static named(name, admits = []) {
    const key = admits.length ? `${admits} ${name}` : name;
    if (!Contract.#known.has(key)) Contract.#known.set(key, new Contract(name, admits));
    return Contract.#known.get(key);
  }

  constructor(name, admits) {
    const { replies, types } = TABLES;
    const reply = own(replies, name) ?? { type: own(types, name) };
    if (!reply.type) throw unknown("agent or type", name, [...Object.keys(replies), ...Object.keys(types)]);
    this.agent = reply.agent;
    this.isWrapped = reply.wrapped ?? false;
    /** The type of what `parse` gives, and that of the whole reply. */
    this.inside = typeOf(reply.type);
    this.root = this.isWrapped
      ? { kind: "record", name: "", fields: { result: { type: this.inside, required: true } } }
      : this.inside;
    this.#tags = reply.tags ?? {};
    this.#admits = reply.agent ? admits : ["agent", "code"];
  }

  /** Gives the shape that an object claims by its discriminator. Each is built on first use. */
  shape(record, value) {
    if (!this.#shapes.has(record)) this.#shapes.set(record, new Map());
    const shapes = this.#shapes.get(record);
    const tag = record.discriminator && value[record.discriminator];
    if (!shapes.has(tag)) {
      const tags = own(this.#tags, record.name);
      const isKept = () => (tags ? tags.values.includes(tag) : Object.hasOwn(record.variants, tag));
      if (tag !== undefined && !(typeof tag === "string" && isKept())) {
        return this.shape(record, Object.create(null));
      }
      shapes.set(tag, new Shape(record, tag, tags, this.#admits));
    }
    return shapes.get(tag);
  }
}

// prettier-ignore
/** A record's common fields, and those of `variant` if the object names one. */
class Shape {
  #variantFields;
  fields = new Map();
  injected = new Map();
  renamed = new Map();

  constructor(record, variant, tags, admits) {
    this.record = record;
    this.variant = variant;
    const added = variant === undefined ? [] : fieldsOf(record.variants[variant]);
    const tables = new Map([...fieldsOf(record), ...added]);
    if (tags) tables.set(record.discriminator, { ...tables.get(record.discriminator), type: tags });
    for (const [name, table] of tables) {
      if (table.injected) this.injected.set(name, table.injected);
      if (table.injected && !admits.includes(table.injected)) continue;
      this.fields.set(name, { name, type: typeOf(table.type), required: table.required ?? false, table });
      for (const old of table.was ?? []) this.renamed.set(old, name);
    }
  }

  /** Gives each field that a variant adds, with those of its variants that may be sent. */
  get variantFields() {
    if (!this.#variantFields) {
      const owners = (this.#variantFields = new Map());
      for (const variant of this.fields.get(this.record.discriminator)?.type.values ?? []) {
        for (const [name] of fieldsOf(this.record.variants[variant])) {
          if (own(this.record.fields, name)) continue;
          if (!owners.has(name)) owners.set(name, []);
          owners.get(name).push(variant);
        }
      }
    }
    return this.#variantFields;
  }

  /** Gives the condition, if any, by which this object must hold an otherwise optional field. */
  demand(field, value) {
    return field.table.required_when?.find(({ tests }) => tests.every((test) => holds(test, value)));
  }

  /**
   * Gives the condition, if any, by which this object must not hold the field.
   * One that tests a faulty field bans nothing: mending that field may be all it takes.
   */
  ban(field, value) {
    const mayHold = (test) => holds(test, value) || this.#isFaulty(test, value);
    return field.table.only_when?.find(({ tests }) => !tests.every(mayHold));
  }

  needs(field, value) {
    return field.required || this.demand(field, value) !== undefined;
  }

  #isFaulty(test, value) {
    const { type, required } = this.fields.get(test.field);
    const found = own(value, test.field);
    if (found === undefined) return required;
    if (type.kind !== "nullable") return !type.values.includes(found);
    return found !== null && !typeOf(type.of).values.includes(found);
  }
}

// prettier-ignore
/** Gives the fields as declared. A table has `order` if an object would put keys like numbers first. */
const fieldsOf = ({ fields = {}, order = Object.keys(fields) }) => order.map((name) => [name, fields[name]]);

// prettier-ignore
function holds({ field, values }, value) {
  const found = own(value, field) ?? null;
  return values ? values.includes(found) : found !== null;
}

// The checker's faults in words. Each says what to do, so that one retry is enough.

// prettier-ignore
const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

// prettier-ignore
const say = {
  tooDeep: () => `the reply is nested deeper than the limit of ${LIMITS.depth} levels`,

  mistyped: (type, value) => `expected ${expected(type)}, got ${described(value)}${cause(type, value)}`,

  // No nearest choice is offered for an enum: that of "not critical" is "critical".
  unexpected(type, value) {
    const got = typeof value === "string" ? quoted(value) : described(value);
    return `expected ${expected(type)}, got ${got}${cause(type, value)}`;
  },

  surrogate: (text) =>
    `${quoted(text.match(/\p{Cs}/u)[0])} is a lone surrogate, half of a character; send the whole character or none`,

  unsafeNumber: () =>
    `expected a finite number no further from zero than ${Number.MAX_SAFE_INTEGER} (2^53 - 1)`,

  size: (expected, size) => `expected ${expected}, got ${withCommas(size)}`,

  mismatch: (pattern, text) => `expected a match for the pattern ${pattern}, got ${quoted(text)}`,

  repeatedItem: (first) => `this is the same as item ${first}; send each item once`,

  repeatedKey: (key) => `the key ${quoted(key)} comes twice; send it once`,

  notAPair: () => 'expected an object with just a "key", which is a string, and a "value"',

  notJson: (text) =>
    `expected JSON in this string, got ${quoted(text)}; a text needs quotes of its own inside it`,

  noReply: () =>
    "there is no reply; the model may have refused or been blocked, so look at what the provider sent",

  // A text may be prose or undecoded JSON, which does not belong under the key.
  noResult: (value) =>
    typeof value === "string"
      ? say.mistyped({ kind: "record", expected: '{"result": ...}' }, value)
      : 'put your answer under the one key "result", as in {"result": ...}',

  missing(shape, field, value) {
    const wanted = `${field.name} (${expected(field.type)})`;
    const demand = !field.required && shape.demand(field, value);
    if (demand) return `${wanted} is required when ${demand.words}`;
    const isAlways = own(shape.record.fields, field.name)?.required;
    return isAlways ? `${wanted} is required` : `${noun(shape)} needs ${wanted}`;
  },

  null: (shape, field, value) =>
    shape.needs(field, value)
      ? `${say.missing(shape, field, value)}; it cannot be null`
      : `leave ${field.name} out instead of sending null`,

  forbidden: (name, ban) => `leave ${name} out unless ${ban.words}`,

  injected: (key) => `leave ${key} out; it is filled in after you reply`,

  undeclared(shape, key, value) {
    const owners = shape.variantFields.get(key);
    if (owners) {
      return `leave ${key} out of ${noun(shape)}; it is only for ${shape.record.discriminator} ${choices(owners)}`;
    }
    const absent = [...shape.fields.keys()].filter((name) => own(value, name) === undefined);
    if (holdsFields(value[key], absent)) {
      return Object.keys(value).length > 1
        ? `${quoted(key)} holds fields that belong beside it; move them out, and remove that key`
        : `remove the wrapper key ${quoted(key)} and send the object inside it`;
    }
    const meant = shape.renamed.get(key) ?? nearest(key, shape.fields.keys());
    return `${quoted(key)} is not a declared field; ${renamingAdvice(meant, value)}`;
  },
};

// prettier-ignore
const expected = (type) => type.expected ?? KINDS[type.kind];

// prettier-ignore
const noun = ({ record, variant }) => record.variants[variant].noun;

// prettier-ignore
function described(value) {
  if (typeof value === "string") return `the string ${quoted(value)}`;
  if (Array.isArray(value)) return "a list";
  if (isObject(value)) return "an object";
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return "a huge number";
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  return ["Undefined", "Null", "Number", "Boolean"].includes(kind)
    ? String(value)
    : `a JavaScript ${kind}, which is not JSON`;
}

// prettier-ignore
function cause(type, value) {
  const advice = typeof value === "string" ? coercionAdvice(type, value) : wrapperAdvice(type, value);
  return advice ? `; ${advice}` : "";
}

// prettier-ignore
/** Gives the advice for a text that is wrong in form and plain in meaning. */
function coercionAdvice({ kind, values }, text) {
  if (kind === "enum" && typeof values[0] === "string") {
    const meant = values.filter((choice) => choice.toLowerCase() === text.toLowerCase());
    return meant.length === 1 && `letter case counts, so write ${quoted(meant[0])}`;
  }
  if (kind === "list" || kind === "record" || kind === "map") {
    const [fits, name] = kind === "list" ? [Array.isArray, "list"] : [isObject, "object"];
    return fits(decoded(text)) && `send the ${name} itself, not a string that holds its JSON`;
  }
  if (kind === "boolean") return /^(true|false)$/.test(text) && "drop the quotes";
  return ["integer", "number", "enum"].includes(kind) && JSON_NUMBER.test(text) && "drop the quotes";
}

// prettier-ignore
/** Gives the value of a text, or undefined if that is no sound JSON. */
function decoded(text) {
  try {
    return decode(text);
  } catch {
    return undefined;
  }
}

// prettier-ignore
function wrapperAdvice(type, value) {
  const keys = type.kind !== "record" && isObject(value) ? Object.keys(value) : [];
  return keys.length === 1 && `send the value without the wrapper key ${quoted(keys[0])}`;
}

// prettier-ignore
/** Tells whether one of the names is a key somewhere in the value, or in JSON inside one of its texts. */
function holdsFields(value, names) {
  if (typeof value === "string") return names.some((name) => value.includes(`"${name}":`));
  if (Array.isArray(value)) return value.some((item) => holdsFields(item, names));
  return isObject(value) && entriesOf(value).some(([key, item]) => names.includes(key) || holdsFields(item, names));
}

// prettier-ignore
function renamingAdvice(meant, value) {
  if (meant === undefined) return "leave it out";
  if (own(value, meant) === undefined) return `did you mean ${quoted(meant)}?`;
  return `leave it out, since ${quoted(meant)} is there already`;
}

// The checks of texts, numbers, booleans and enums. Each returns a value's faults, or nothing if it has none.

// prettier-ignore
/** One fault, as a list. The facts are bound here because a closure in a check would slow every call. */
const faulty = (code, explain, ...facts) => [pending(code, () => explain(...facts))];

// prettier-ignore
const mistyped = (type, value) => faulty(value === null ? "null" : "type", say.mistyped, type, value);

// prettier-ignore
function joined(faults, more) {
  if (!faults || !more) return faults ?? more;
  for (const one of more) faults.push(one);
  return faults;
}

// prettier-ignore
const OPERATIONS = {
  ">=": (least) => (subject) => subject >= least,
  "<=": (most) => (subject) => subject <= most,
  ">": (floor) => (subject) => subject > floor,
  "<": (ceiling) => (subject) => subject < ceiling,
  "==": (only) => (subject) => subject === only,
  "%": (step) => (subject) => subject % step === 0,
};

// prettier-ignore
/** Gives a check that finds the first of the type's rules that a number, a boolean or a size breaks. */
function ruleCheck(type) {
  const rules = type.rules ?? [];
  const tests = rules.map(([operation, operand]) => OPERATIONS[operation](operand));
  return (subject) => {
    for (let index = 0; index < tests.length; index++) {
      if (tests[index](subject)) continue;
      const [, , code, expected] = rules[index];
      return expected ? faulty(code, say.size, expected, subject) : faulty(code, say.unexpected, type, subject);
    }
  };
}

// prettier-ignore
/** Contracts count code points, and `length` counts an emoji twice. */
function codePoints(text) {
  if (!/[^\0-\uffff]/u.test(text)) return text.length;
  let count = 0;
  for (const _ of text) count++;
  return count;
}

// prettier-ignore
function stringCheck(type) {
  const rules = [...stringRules(type)];
  const broken = (text) => rules.reduce((faults, rule) => joined(faults, rule(text)), undefined);
  return (value) => {
    if (typeof value !== "string") return mistyped(type, value);
    if (!value.isWellFormed()) return faulty("surrogate", say.surrogate, value);
    return rules.length ? broken(value) : undefined;
  };
}

// prettier-ignore
function* stringRules(type) {
  if (type.rules) {
    const sizeFaults = ruleCheck(type);
    yield (text) => sizeFaults(codePoints(text));
  }
  if (type.pattern) {
    const pattern = new RegExp(type.pattern.ecma, "u");
    yield (text) => (pattern.test(text) ? undefined : faulty("pattern", say.mismatch, type.pattern.ecma, text));
  }
  if (TABLES.formats[type.format]) {
    const whole = new RegExp(`^(?:${TABLES.formats[type.format]})$`, "u");
    yield (text) => (whole.test(text) ? undefined : faulty("format", say.unexpected, type, text));
  }
  if (type.style) {
    const bans = Object.entries(TABLES.styles[type.style]).map(([ban, advice]) => [new RegExp(ban, "u"), advice]);
    const advice = (text) => bans.flatMap(([ban, words]) => (ban.test(text) ? words : [])).join("; ");
    yield (text) => (bans.some(([ban]) => ban.test(text)) ? faulty("style", advice, text) : undefined);
  }
}

// prettier-ignore
function numberCheck(type) {
  const ruleFaults = ruleCheck(type);
  const isWhole = type.kind === "integer";
  return (value) => {
    if (typeof value !== "number") return mistyped(type, value);
    // Put this way round, it catches NaN too.
    if (!(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) return faulty("unsafe_number", say.unsafeNumber);
    if (isWhole && !Number.isInteger(value)) return mistyped(type, value);
    return ruleFaults(value);
  };
}

// prettier-ignore
function booleanCheck(type) {
  const ruleFaults = ruleCheck(type);
  return (value) => (typeof value === "boolean" ? ruleFaults(value) : mistyped(type, value));
}

// prettier-ignore
function enumCheck(type) {
  const values = new Set(type.values);
  return (value) => {
    if (values.has(value)) return undefined;
    if (typeof value !== typeof type.values[0]) return mistyped(type, value);
    return faulty("enum", say.unexpected, type, value);
  };
}

// Which member of a union a value is, or was meant to be.

// prettier-ignore
/** The record that an object is, where its fields alone would also satisfy an earlier member. */
const RECORD_TAGS = new WeakMap();

// prettier-ignore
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

// prettier-ignore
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

// prettier-ignore
/** Gives the first member that a checked value satisfies and is not tagged against. */
function memberOf(contract, union, value, memo) {
  const satisfies = ({ type }) => !checkOf(contract, type)(value, memo);
  const agreeing = union.members.find((member) => satisfies(member) && !isTaggedOtherwise(member.type, value));
  return agreeing ?? union.members.find(satisfies);
}

// prettier-ignore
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

// prettier-ignore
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

// prettier-ignore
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

// The verdict on a JSON value: the same paths, codes and messages, in the same order, as in Python.
//
// A contract's tables are compiled once into small functions. Each returns a value's faults, or nothing if
// it has none, so that a valid reply allocates next to nothing. `memo` is what one run knows about unions.

// prettier-ignore
const ANY = { kind: "any" };
// prettier-ignore
const TEXT = { kind: "string" };
// prettier-ignore
const TOO_DEEP = [pending("too_deep", say.tooDeep)];

// prettier-ignore
function check(contract, value, type = contract.root) {
  if (TABLES.is_unbounded && isTooDeep(value)) return shortlist(TOO_DEEP);
  if (type !== contract.inside && !(isObject(value) && own(value, "result") !== undefined)) {
    return shortlist([pending("missing", () => say.noResult(value), "result")]);
  }
  const faults = checkOf(contract, type)(value, new Memo());
  // Unless a type is unbounded, none is that deep, so a valid value needs no measuring.
  return faults ? shortlist(isTooDeep(value) ? TOO_DEEP : faults) : [];
}

// prettier-ignore
/** Tells whether a value is nested too deep. It takes each container once, so a cycle is safe. */
function isTooDeep(value) {
  const isContainer = (one) => typeof one === "object" && (Array.isArray(one) || isObject(one));
  let level = new Set([value].filter(isContainer));
  for (let depth = 0; level.size && depth < LIMITS.depth; depth++) {
    level = new Set([...level].flatMap((outer) => Object.keys(outer).map((key) => outer[key]).filter(isContainer)));
  }
  return level.size > 0;
}

// prettier-ignore
/** Gives a type's check. It is compiled on first use, so that a type can hold itself. */
function checkOf(contract, use) {
  const type = typeOf(use);
  if (!contract.checks.has(type)) contract.checks.set(type, CHECKS[type.kind](type, contract));
  return contract.checks.get(type);
}

// prettier-ignore
const CHECKS = {
  string: stringCheck,
  integer: numberCheck,
  number: numberCheck,
  boolean: booleanCheck,
  enum: enumCheck,
  any: anyCheck,
  list: listCheck,
  map: mapCheck,
  nullable: (type, contract) => (value, memo) =>
    value === null ? undefined : checkOf(contract, type.of)(value, memo),
  union: unionCheck,
  record: recordCheck,
};

// prettier-ignore
function anyCheck(type, contract) {
  const [string, number] = [stringCheck(TEXT), numberCheck({ kind: "number" })];
  const [list, map] = [listCheck({ of: ANY }, contract), mapCheck({ of: ANY }, contract)];
  return (value, memo) => {
    if (value === null || typeof value === "boolean") return undefined;
    if (typeof value === "string") return string(value);
    if (typeof value === "number") return number(value);
    if (Array.isArray(value)) return list(value, memo);
    return isObject(value) ? map(value, memo) : mistyped(type, value);
  };
}

// prettier-ignore
function listCheck(type, contract) {
  const sizeFaults = ruleCheck(type);
  return (value, memo) => {
    if (!Array.isArray(value)) return mistyped(type, value);
    const checkItem = checkOf(contract, type.of);
    const faults = each(value.keys(), (index) => checkItem(value[index], memo));
    return joined(sizeFaults(value.length), faults ?? (type.unique_items && repeats(value)));
  };
}

// prettier-ignore
function repeats(items) {
  const firstAt = new Map();
  return each(items.keys(), (index) => {
    const key = comparable(items[index]);
    if (firstAt.has(key)) return faulty("unique_items", say.repeatedItem, firstAt.get(key));
    firstAt.set(key, index);
  });
}

// prettier-ignore
/** Gives the same text for equal values, whatever the order of their keys. */
function comparable(value) {
  if (Array.isArray(value)) return `[${value.map(comparable)}]`;
  if (!isObject(value)) return JSON.stringify(value);
  return `{${sortedKeys(value).map((key) => JSON.stringify(key) + comparable(value[key]))}}`;
}

// prettier-ignore
/** Gives the keys sorted, as Python does too, since an object puts those that look like numbers first. */
const sortedKeys = (object) =>
  Object.keys(object)
    .filter((key) => object[key] !== undefined)
    .sort();

// prettier-ignore
function mapCheck(type, contract) {
  return (value, memo) => {
    if (!isObject(value)) return mistyped(type, value);
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    const checkValue = checkOf(contract, type.of);
    return eachKey(keys, checkOf(contract, TEXT)) ?? eachKey(keys, (key) => checkValue(value[key], memo));
  };
}

// prettier-ignore
/** Gives the faults by key. Only the keys at fault are sorted, since a map may have a million. */
function eachKey(keys, faultsAt) {
  const found = new Map();
  for (const key of keys) {
    const faults = faultsAt(key);
    if (faults) found.set(key, faults);
  }
  return each([...found.keys()].sort(), (key) => found.get(key));
}

// prettier-ignore
function each(steps, faultsAt) {
  let faults;
  for (const step of steps) {
    const found = faultsAt(step);
    if (found && (faults = joined(faults, under(step, found))).length >= LIMITS.counted) break;
  }
  return faults;
}

// prettier-ignore
function recordCheck(type, contract) {
  return (value, memo) => {
    if (!isObject(value)) return mistyped(type, value);
    const shape = contract.shape(type, value);
    shape.check ??= shapeCheck(contract, shape);
    return shape.check(value, memo);
  };
}

// prettier-ignore
function shapeCheck(contract, shape) {
  const fields = [...shape.fields.values()];
  for (const field of fields) field.check = checkOf(contract, field.type);
  const required = fields.filter((field) => field.required).length;
  const conditional = fields.filter(({ table }) => table.required_when || table.only_when);
  // The items of a list mostly have their keys in one order, which saves looking each one up.
  const lastOrder = [];

  return (value, memo) => {
    // Engines read an object far quicker in its own order, so what is found is put in order afterwards.
    let lacking = required;
    let position = 0;
    let found;
    for (const key in value) {
      const item = value[key];
      if (!Object.prototype.hasOwnProperty.call(value, key) || item === undefined) continue;
      if (lastOrder[position]?.name !== key) lastOrder[position] = shape.fields.get(key);
      const field = lastOrder[position];
      if (field) position++;
      if (field?.required) lacking--;
      const inner = field?.check(item, memo);
      if (inner || !field) (found ??= new Map()).set(key, inner);
    }
    let faults;
    for (const field of found || lacking ? fields : conditional) {
      faults = joined(faults, fieldFaults(shape, field, value, found?.get(field.name)));
    }
    return found ? joined(faults, undeclaredFaults(shape, value))?.slice(0, LIMITS.counted) : faults;
  };
}

// prettier-ignore
/** Gives the faults of one field, given those of its own value as `inner`. */
function fieldFaults(shape, field, value, inner) {
  const { name } = field;
  const item = own(value, name);
  if (item === undefined) {
    if (!shape.needs(field, value)) return undefined;
    return [pending("missing", () => say.missing(shape, field, value), name)];
  }
  const ban = shape.ban(field, value);
  if (ban) return [pending("forbidden", () => say.forbidden(name, ban), name)];
  if (item === null && !takesNull(field.type)) return [pending("null", () => say.null(shape, field, value), name)];
  return inner && under(name, inner);
}

// prettier-ignore
function undeclaredFaults(shape, value) {
  // While the discriminator is at fault, any variant's field may turn out to be right.
  const mayBeRight = (key) => shape.variant === undefined && shape.variantFields.has(key);
  const faults = sortedKeys(value)
    .filter((key) => !shape.fields.has(key) && !mayBeRight(key))
    .slice(0, LIMITS.counted)
    .map((key) =>
      shape.injected.has(key)
        ? pending("injected", () => say.injected(key), key)
        : pending("undeclared", () => say.undeclared(shape, key, value), key),
    );
  return faults.length ? faults : undefined;
}

// A copy of a value in its contract's own form: a profile's encoding turned back, and later its defaults.
// Whatever it cannot make sense of is left as it is, for the checker.

// prettier-ignore
/** Converts one value. With `project` it drops undeclared keys. */
class Converter {
  /** The faults in the encoding itself. */
  faults = [];
  /** It counts dropped keys, and values that are not in the profile's form. */
  #changes = 0;
  #checked = new Memo();
  #chosen = new Memo();

  constructor(contract, { encoding = {}, project = false } = {}) {
    Object.assign(this, { contract, encoding, project });
  }

  convert(use, value, steps = []) {
    const type = typeOf(use);
    if (steps.length > LIMITS.depth) return value;
    switch (type.kind) {
      case "any":
        return this.#any(value, steps);
      case "list":
        if (!Array.isArray(value)) return value;
        return Array.from(value, (item, index) => this.convert(type.of, item, [...steps, index]));
      case "map":
        if (this.encoding.pairs && Array.isArray(value)) return this.#pairs(type, value, steps);
        if (!isObject(value)) return value;
        if (this.encoding.pairs) this.#changes++;
        return mapValues(value, (item, key) => this.convert(type.of, item, [...steps, key]));
      case "nullable":
        return value === null ? null : this.convert(type.of, value, steps);
      case "union":
        return this.#union(type, value, steps);
      case "record":
        return isObject(value) ? this.#record(type, value, steps) : value;
      case "string":
      case "integer":
      case "number":
      case "boolean":
      case "enum":
        return value;
    }
  }

  #any(value, steps) {
    if (this.encoding.json_text && typeof value !== "string") this.#changes++;
    if (!(this.encoding.json_text && typeof value === "string")) return copied(value);
    const inside = decoded(value);
    if (inside === undefined) this.#refuse("json_text", () => say.notJson(value), steps);
    else if (isTooDeep(inside)) this.#refuse("too_deep", say.tooDeep, []);
    else return inside;
    return value;
  }

  #pairs(type, pairs, steps) {
    const entries = new Map();
    for (const [index, pair] of pairs.entries()) {
      const keys = isObject(pair) ? sortedKeys(pair) : [];
      if (keys.length !== 2 || keys[1] !== "value" || typeof own(pair, "key") !== "string") {
        this.#refuse("type", say.notAPair, [...steps, index]);
      } else if (entries.has(pair.key)) {
        this.#refuse("duplicate_key", () => say.repeatedKey(pair.key), [...steps, index]);
      } else {
        entries.set(pair.key, this.convert(type.of, pair.value, [...steps, pair.key]));
      }
    }
    return Object.fromEntries(entries);
  }

  #record(type, value, steps) {
    const shape = this.contract.shape(type, value);
    const sent = new Map(this.encoding.nulls ? withoutStandIns(shape, value) : entriesOf(value));
    const entries = [];
    for (const [name, field] of shape.fields) {
      if (sent.has(name)) {
        entries.push([name, this.convert(field.type, sent.get(name), [...steps, name])]);
        sent.delete(name);
      } else if (this.encoding.nulls && own(value, name) === undefined) {
        this.#changes++;
      }
    }
    if (this.project) this.#changes += sent.size;
    return Object.fromEntries(this.project ? entries : [...entries, ...sent]);
  }

  #union(type, value, steps) {
    const [faults, changes] = [this.faults, this.#changes];
    const chosen = this.#chosen.recall(type, value, () => this.#bestAttempt(type, value, steps));
    this.faults = joined(faults, chosen.faults.slice(0, LIMITS.counted - faults.length));
    this.#changes = changes + chosen.changes;
    return chosen.value;
  }

  /** Gives the value as the first member that it satisfies with the fewest changes, or as the nearest. */
  #bestAttempt(type, value, steps) {
    const attempts = [];
    for (const member of type.members) {
      [this.faults, this.#changes] = [[], 0];
      const converted = this.convert(member.type, value, steps);
      const found = checkOf(this.contract, member.type)(converted, this.#checked) ?? [];
      const failures = [...found, ...this.faults];
      const isOther = isTaggedOtherwise(member.type, value);
      attempts.push({ member, value: converted, faults: this.faults, changes: this.#changes, failures, isOther });
      if (!failures.length && !this.#changes && !isOther) break;
    }
    const [best] = attempts
      .filter(({ failures }) => !failures.length)
      .sort((one, other) => one.isOther - other.isOther || one.changes - other.changes);
    if (best) return { ...best, value: keptAsMember(this.contract, type, best.member, best.value, this.#checked) };
    const nearest = nearestMember(this.contract, type, value, attempts.map(({ failures }) => failures));
    return attempts[nearest] ?? { value, faults: [], changes: 0 };
  }

  #refuse(code, explain, steps) {
    if (this.faults.length < LIMITS.counted) this.faults.push({ code, explain, steps });
  }
}

// prettier-ignore
/** Gives an object's entries, but for the nulls that stand for leaving a field out. */
function withoutStandIns(shape, value) {
  const isOptional = (key) => (shape.fields.has(key) ? !shape.fields.get(key).required : shape.variantFields.has(key));
  const others = Object.fromEntries(entriesOf(value).filter(([key, item]) => item !== null || !isOptional(key)));
  // A field that is banned can be nothing but null, even where null is a value.
  const isValue = (field) => field?.type.kind === "nullable" && !shape.ban(field, others);
  return entriesOf(value).filter(([key]) => Object.hasOwn(others, key) || isValue(shape.fields.get(key)));
}

// prettier-ignore
/** Gives a copy of a checked value with its defaults, so they have no say in a verdict or a member. */
function withDefaults(contract, use, value, memo) {
  if (typeof value !== "object" || value === null) return value;
  const type = typeOf(use);
  const inner = (item) => withDefaults(contract, type.of, item, memo);
  if (type.kind === "list") return Array.from(value, inner);
  if (type.kind === "map") return mapValues(value, inner);
  if (type.kind === "nullable") return inner(value);
  if (type.kind === "union") {
    const member = memberOf(contract, type, value, memo);
    return keptAsMember(contract, type, member, withDefaults(contract, member.type, value, memo), memo);
  }
  if (type.kind !== "record") return copied(value);
  const entries = [];
  for (const [name, field] of contract.shape(type, value).fields) {
    const item = own(value, name) === undefined ? field.table.default : value[name];
    if (item !== undefined) entries.push([name, withDefaults(contract, field.type, item, memo)]);
  }
  return Object.fromEntries(entries);
}

// Judging replies, and passing them on: cut down to a type, or gathered from several agents.

// prettier-ignore
function validate(name, value, profile = "direct") {
  refusePartial(value);
  const contract = Contract.named(name);
  const encoding = lookUp(ENCODINGS, "profile", profile);
  const isPlain = !TABLES.defaults_may_fail && !Object.keys(encoding).length && value != null;
  const errors = isPlain ? check(contract, value) : judgeReply(contract, value, encoding).errors;
  return { ok: errors.length === 0, errors };
}

// prettier-ignore
function parse(name, value, profile = "direct") {
  return insist(judgeReply(Contract.named(name), value, lookUp(ENCODINGS, "profile", profile)));
}

// prettier-ignore
function project(name, value) {
  const contract = Contract.named(name);
  return insist(judge(contract, value, { project: true }, contract.inside));
}

// prettier-ignore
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

// prettier-ignore
function judgeReply(contract, sent, encoding) {
  const isAbsent = sent === undefined || (sent === null && !takesNull(contract.root));
  return isAbsent ? { errors: shortlist([pending("null", say.noReply)]) } : judge(contract, sent, { encoding });
}

// prettier-ignore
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

// prettier-ignore
function insist({ errors, value }) {
  if (errors.length) throw new ContractError(errors);
  return value;
}

// prettier-ignore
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

// prettier-ignore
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

// JSON text into its value.

// prettier-ignore
/** Gives the value of a JSON text. Throws ContractError, also for a key that JSON.parse would take twice. */
function decode(text) {
  let value;
  try {
    value = JSON.parse(text);
  } catch ({ message }) {
    const [code, advice] = isCutOff(text)
      ? ["truncated", "the reply is cut off before its JSON ends; send all of it, in fewer words if need be"]
      : ["syntax", `invalid JSON (${message}); send one JSON value, with no text around it`];
    throw new ContractError([{ path: "", code, message: advice }]);
  }
  const steps = repeatedKeyIn(text);
  if (!steps) return value;
  const explain = () => `the key ${quoted(steps.at(-1))} comes twice in one object; send it once`;
  throw new ContractError([worded({ code: "duplicate_key", explain, steps })]);
}

// prettier-ignore
/** Tells whether a text is sound JSON as far as it goes. Only then does a reader take one token more. */
function isCutOff(text) {
  const wholeTokens = text.replace(/(?<![-+.\w\\])[-+.\w\\]+$/, "");
  const reader = new PrefixReader(`${wholeTokens} :`);
  return reader.read() instanceof Unfinished && reader.at === reader.text.length;
}

// prettier-ignore
/** Gives the steps to the first key that an object repeats, in a text that is sound JSON. */
function repeatedKeyIn(text) {
  const open = []; // for each list its index, and for each object its latest key and all so far
  let [start, end] = [-1, -1]; // of the latest string; `start` is the greater while that is open
  for (const { 0: sign, index } of text.matchAll(/\\.|["[\]{}:,]/g)) {
    const level = open.at(-1);
    if (start > end) {
      if (sign === '"') end = index + 1;
    } else if (sign === '"') start = index + 1;
    else if (sign === "[" || sign === "{") open.push(sign === "[" ? { step: 0 } : { keys: new Set() });
    else if (sign === "]" || sign === "}") open.pop();
    else if (sign === "," && !level.keys) level.step++;
    else if (sign === ":") {
      level.step = JSON.parse(text.slice(start - 1, end));
      if (level.keys.has(level.step)) return open.map(({ step }) => step);
      level.keys.add(level.step);
    }
  }
}

// prettier-ignore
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

// prettier-ignore
/** Gives the value of a text, which must be JSON alone, bare or in one fence. A blank one is no reply. */
function jsonIn(text) {
  const trimmed = text.trim();
  return trimmed ? decode(trimmed.replace(/^```(?:json)?|```$/gi, "").trim()) : undefined;
}

// Reads as much of a JSON value as has arrived. A fault ends the reading just as the end of the text does.

// A number is known to be whole only by what follows it.
// prettier-ignore
const NEXT_TOKEN = /[ \t\r\n]*([[\]{}:,"]|true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?=[ \t\r\n,\]}]))/y;
// The repeat is bounded, since an engine's stack grows with it.
// prettier-ignore
const STRING_PIECE = /(?:[^"\\\0-\x1f]+|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4}){1,1000}/y;

// prettier-ignore
/** A string, a list or an object whose end has not come. */
class Unfinished {
  constructor(value) {
    this.value = value;
  }
}

// prettier-ignore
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

// Gives the start of a value its contract's own form, and holds back whatever could still change.

// prettier-ignore
const insideUnfinished = (sent) => (sent instanceof Unfinished ? sent.value : sent);

// prettier-ignore
function asPlainData(sent) {
  const value = insideUnfinished(sent);
  if (Array.isArray(value)) return value.map(asPlainData);
  return isObject(value) ? mapValues(value, asPlainData) : value;
}

// prettier-ignore
/**
 * Shows only what is of its declared type. Limits and conditions are left to the verdict.
 * With `isDecoded`, a framework has closed what was open, so an unfinished string may in fact be whole.
 */
class Shaper {
  constructor(contract, encoding, isDecoded) {
    Object.assign(this, { contract, encoding, isDecoded });
  }

  /** Gives what can be shown of a value that PrefixReader gave, or undefined. */
  shown(use, sent) {
    const [type, value] = [typeOf(use), insideUnfinished(sent)];
    const isWhole = value === sent;
    const onlyIf = (fits) => (fits ? value : undefined);
    switch (type.kind) {
      case "string":
        return onlyIf(typeof value === "string" && (isWhole || !type.format));
      case "integer":
        return onlyIf(Number.isInteger(value));
      case "number":
        return onlyIf(typeof value === "number");
      case "boolean":
        return onlyIf(!checkOf(this.contract, type)(value)); // a `const` may be a union's tag
      case "enum": {
        const goesOn = (other) => other !== value && other.startsWith(value);
        return onlyIf(type.values.includes(value) && (isWhole || (this.isDecoded && !type.values.some(goesOn))));
      }
      case "any":
        if (!(this.encoding.json_text && typeof value === "string")) return asPlainData(sent);
        return asPlainData(new PrefixReader(isWhole ? `${value} ` : value).read());
      case "list":
        return Array.isArray(value) ? this.#list(type, value) : undefined;
      case "map":
        return this.#map(type, value);
      case "nullable":
        return value === null ? null : this.shown(type.of, sent);
      case "union":
        return this.#union(type, sent);
      case "record":
        return isObject(value) ? this.#record(type, value, isWhole) : undefined;
    }
  }

  /** Gives the items before the first that cannot be shown, so that none is passed over. */
  #list(type, items) {
    const shown = items.map((item) => this.shown(type.of, item));
    return shown.includes(undefined) ? shown.slice(0, shown.indexOf(undefined)) : shown;
  }

  #map(type, value) {
    let entries = isObject(value) ? Object.entries(value) : undefined;
    if (this.encoding.pairs && Array.isArray(value)) {
      entries = new Map();
      for (const pair of value.map(insideUnfinished)) {
        const isPair = isObject(pair) && typeof pair.key === "string" && "value" in pair;
        if (isPair && !entries.has(pair.key)) entries.set(pair.key, pair.value);
      }
    }
    const shown = entries && [...entries].map(([key, item]) => [key, this.shown(type.of, item)]);
    return shown && Object.fromEntries(shown.filter(([, item]) => item !== undefined));
  }

  #record(type, value, isWhole) {
    const variant = this.contract.shape(type, value);
    let known = this.contract.shape(type, Object.create(null));
    const shown = [];
    for (const [key, item] of Object.entries(value)) {
      // A field that came before its tag was shown as a common one, and stays so.
      if (key === type.discriminator) known = variant;
      const field = known.fields.get(key) ?? variant.fields.get(key);
      if (!field) continue;
      if (item === null && this.encoding.nulls && !(variant.fields.get(key) ?? field).required) {
        // This null stands for leaving the field out, unless the field may be there and takes null.
        const mayBeThere = !field.table.only_when || (isWhole && !variant.ban(field, value));
        if (!(field.type.kind === "nullable" && mayBeThere)) continue;
      }
      shown.push([key, this.shown(field.type, item)]);
    }
    return Object.fromEntries(shown.filter(([, item]) => item !== undefined));
  }

  /** Shows a list or an object once it can be only one member, or has ended. */
  #union(type, sent) {
    let members = type.members.map((member) => typeOf(member.type));
    const value = insideUnfinished(sent);
    const isList = Array.isArray(value);
    if (!isList && !isObject(value)) {
      return members.map((member) => this.shown(member, sent)).find((one) => one !== undefined);
    }
    const kinds = [isList ? "list" : "record", isList === Boolean(this.encoding.pairs) && "map"];
    members = members.filter(({ kind }) => kinds.includes(kind));
    for (const [key, item] of isList ? [] : Object.entries(value)) {
      const left = members.filter((member) => this.#mayHold(member, key, item));
      if (left.length) members = left;
    }
    if (members.length === 1) return this.shown(members[0], sent);
    return value === sent ? this.#asParsed(type, value) : undefined;
  }

  #mayHold(member, key, item) {
    if (member.kind === "map") return true;
    const shape = this.contract.shape(member, Object.create(null));
    if (!shape.fields.has(key)) return shape.variantFields.has(key);
    return typeof item === "object" || this.shown(shape.fields.get(key).type, item) !== undefined;
  }

  /** Gives a whole value as the member that `parse` takes it for, or undefined if it is none. */
  #asParsed(union, value) {
    const converter = new Converter(this.contract, { encoding: this.encoding });
    const converted = converter.convert(union, value);
    return converter.faults.length || checkOf(this.contract, union)(converted, new Memo()) ? undefined : converted;
  }
}

// Finds the answer in a reply that is still arriving.

// prettier-ignore
const MOST_VALUES_TRIED = 1000;
// A reasoning tag that is not quoted as code, a value that opens a line, or an object in a sentence.
// prettier-ignore
const TAG_OR_VALUE =
  /(?<![`\\])(?<tag><\/?(?:think|thinking|thought|reasoning)(?: [^<>/\n]{0,200})?>|\[\/?THINK\])|(?<onALine>(?<![^\n>\]\ufeff])[ \t]*(?:`+(?:json)?[ \t]*)?)(?=[-0-9"{]|\[(?!\/?THINK)|true|false|null)|(?<!`)(?=\{[ \t\r\n]*")/gi;

// prettier-ignore
const partialValues = new WeakSet();

// prettier-ignore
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

// prettier-ignore
/** Throws for a partial value, since the start of a reply may happen to meet its contract. */
function refusePartial(reply) {
  if (!partialValues.has(reply)) return;
  throw new TypeError("this is a partial value, which is only a draft; pass the whole reply");
}

// prettier-ignore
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

// prettier-ignore
function utf8Length(text) {
  let bytes = 0;
  for (const character of text) {
    const code = character.codePointAt(0);
    bytes += 1 + (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
  }
  return bytes;
}

// prettier-ignore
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

// prettier-ignore
const nextStep = (loop) => lookUp({}, "loop", loop); // the registry has no loop

// prettier-ignore
/**
 * Gives a contract as a Standard Schema and a Standard JSON Schema, which frameworks take as they take Zod's.
 * With `bare`, it is the contract of what stands inside `result`.
 */
function standardSchema(name, profile = "direct", { bare = false } = {}) {
  schemaFor(name, profile); // an unknown name or profile fails here, and not inside the framework
  const contract = Contract.named(name);
  const jsonSchema = (profile, isInside) => (options) => {
    if (!["draft-07", "draft-2020-12", undefined].includes(options?.target)) {
      throw new RangeError(`a contract's JSON Schema is draft-07 and draft-2020-12, not ${options.target}`);
    }
    const { $defs, ...whole } = schemaFor(name, profile);
    return { ...(isInside && contract.isWrapped ? whole.properties.result : whole), ...($defs && { $defs }) };
  };
  return {
    "~standard": {
      version: 1,
      vendor: "contractc",
      validate(sent) {
        const type = bare ? contract.inside : contract.root;
        const { errors, value } = judge(contract, sent, { encoding: ENCODINGS[profile] }, type);
        return errors.length ? { issues: errors.map(issueOf) } : { value };
      },
      jsonSchema: { input: jsonSchema(profile, bare), output: jsonSchema("direct", true) },
    },
  };
}

// prettier-ignore
/** Gives a fault as an issue. Frameworks show its path, so the message loses the place that it starts with. */
function issueOf({ path, message }) {
  const steps = stepsOf(path);
  const where = [steps, steps.slice(0, -1)].map((one) => `${place(one)}: `).find((one) => message.startsWith(one));
  return { message: message.slice(where?.length), path: steps };
}

// Uses the whole JavaScript API of release 1.1.0 on the library project, and prints what it gets.
import { readFileSync } from "node:fs";
import * as library from "./generated/js/registry.js";

const torn = { kind: "torn", book: "AB-1", urgency: "now", "repair-by": "May", from: 3, cost: 4.5 };
const stained = { kind: "stained", book: "CD-22", urgency: "later", note: "Tea" };
const good = { damage: [torn, stained], done: true };
const bad = {
  damage: [
    { kind: "torn", book: "ab", urgency: "now", cost: 100, seen_by: "me", photo: "a.png" },
    { ...stained, "repair-by": "May", to: 2, note: null, urgncy: 1 },
    { ...stained, kind: "lost" },
  ],
  skipped: ["AB-1", "AB-1", "AB-1", "AB-1"],
  done: "true",
};
const notice = { reader: "Card 7", progress: "READY", text: "A page is torn.", fees: [] };
const profiles = ["direct", "portable", "openai-strict", "gemini"];
const names = ["inspector", "clerk", "librarian", "Damage", "Inspection", "Claim", "Urgency", "Shelfmarks"];
names.push("finder.one", "finder.all", "indexer", "Lookup", "Stars");
const found = { ok: true, title: "Atlas", due: "2027-01-31", loans: { May: 2 }, code: "A1" };
const strict = { ...found, copies: null, stars: null, loans: [{ key: "May", value: 2 }] };
const replies = ["{}", '{"name": "Maps", "narrower": [{"name": "Seas", "extra": [1, null]}]}'];
const standard = library.contract("finder.all", "openai-strict")["~standard"];

function thrown(call) {
  try {
    call();
  } catch (error) {
    return { name: error.name, errors: error.errors, prompt: error.retryPrompt?.() };
  }
  throw new Error("nothing was thrown");
}

const table = (keys, value) => Object.fromEntries(keys.map((key) => [key, value(key)]));
const AsyncFunction = (async () => {}).constructor;
const workflow = new AsyncFunction("agent", readFileSync("workflows/returns.js", "utf8").replace("export ", ""));
const verdict = library.validate("inspector", bad);
const merged = library.merge({ inspector: good });

console.log(
  JSON.stringify({
    exports: table(Object.keys(library), (name) => typeof library[name]),
    tables: table(["AGENTS", "DAMAGE_PROP_TYPES", "DAMAGE_REQUIRED", "FLAWS"], (name) => library[name]),
    accepted: library.validate("inspector", good),
    verdict,
    prompt: library.retryPrompt(verdict.errors),
    nulls: library.parse("inspector", { ...good, skipped: null }, "openai-strict"),
    faults: thrown(() => library.parse("Claim", { book: 7 })),
    union: library.parse("finder.one", { result: found }),
    unionFaults: library.validate("finder.one", { result: { ok: false } }),
    asked: await library.ask("indexer", async () => replies.shift()),
    standard: [standard.validate({ result: [strict] }), standard.jsonSchema.input({ target: "draft-07" })],
    merged,
    mergeFaults: thrown(() => library.merge({ inspector: { done: true } })),
    projected: library.project("Claim", merged[1]),
    unknown: [thrown(() => library.validate("nobody", {})), thrown(() => library.schemaFor("Claim", "x"))],
    step: library.nextStep("notices", [
      ["clerk", notice],
      ["librarian", { ruling: "REDO", changes: ["Name it."] }],
    ]),
    schemas: table(names, (name) => table(profiles, (profile) => library.schemaFor(name, profile))),
    block: library.outputBlock("inspector", "openai-strict").split("\n")[0],
    workflow: await workflow(async () => good),
  }),
);

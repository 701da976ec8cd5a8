// validate.mjs ours|ajv REGISTRY_JS REPLY: prints the seconds that one validation of the reply takes.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";

const [tool, registryPath, replyPath] = process.argv.slice(2);
const { schemaFor, validate } = await import(pathToFileURL(registryPath));
const reply = JSON.parse(readFileSync(replyPath, "utf8"));
const accepts =
  tool === "ours"
    ? (value) => validate("reviewer-0", value).ok
    : new Ajv({ allErrors: true }).compile(schemaFor("reviewer-0"));

const calls = Math.ceil(400_000 / reply.findings.length);
const rounds = Array.from({ length: 9 }, () => {
  const start = performance.now();
  for (let call = 0; call < calls; call++) {
    if (!accepts(reply)) throw new Error("the reply was refused");
  }
  return (performance.now() - start) / 1000 / calls;
});
console.log(rounds.sort((a, b) => a - b)[4]);

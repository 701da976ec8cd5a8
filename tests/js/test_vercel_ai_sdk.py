"""`contract` and `parsePartial` in the real Vercel AI SDK, against a scripted API on loopback."""

import json
import shutil

import pytest

from support.model_api import ModelApi
from support.pages import snippets
from support.project import NODE_BIN, ROOT, Project

pytestmark = pytest.mark.slow

REGISTRY = """
    version: 1
    name: desk
    targets: {agents: false, python: false, schemas: {profiles: [openai-strict]}}
    types:
      Queue: {enum: {billing: About money., other: Anything else.}}
      Ticket:
        fields:
          queue: {type: Queue, required: true}
          score: {type: number, required: true, minimum: 0, maximum: 1}
          order: {type: string, pattern: "^A[0-9]+$", only_when: {queue: [billing]}}
          sorted_by: {type: string, injected: agent}
      Refund: {fields: {cents: {type: integer, required: true}}}
      Refusal: {fields: {reason: {type: string, required: true}}}
    agents:
      sorter: {description: Sorts a request., returns: Ticket}
      lister: {description: Sorts several., returns: [Ticket]}
      judge: {description: Decides a refund., returns: {any_of: [Refund, Refusal]}}
"""
# Valid as TypeScript and as JavaScript, so the program that runs is the one that tsc checks.
PROGRAM = """
    import { openai } from "@ai-sdk/openai";
    import { generateText, Output, streamText } from "ai";
    import { contract, parsePartial } from "./generated/js/registry.js";

    const asked = { model: openai("scripted"), prompt: "Charged twice." };

    export async function sort() {
      const schema = contract("sorter", "openai-strict");
      const { output } = await generateText({ ...asked, output: Output.object({ schema }) });
      // @ts-expect-error
      output.colour;
      return [output, output.score.toFixed(1)];
    }

    export async function judge() {
      const schema = contract("judge", "openai-strict");
      const { output } = await generateText({ ...asked, output: Output.object({ schema }) });
      // @ts-expect-error
      output.cents;
      return "cents" in output ? output.cents.toFixed(0) : output.reason.trim();
    }

    export async function list() {
      const output = Output.object({ schema: contract("lister", "openai-strict") });
      const result = streamText({ ...asked, model: openai.chat("scripted"), output });
      const drafts = [];
      for await (const sent of result.partialOutputStream) {
        drafts.push(parsePartial("lister", sent, "openai-strict")?.map((ticket) => ticket) ?? []);
      }
      return [drafts, await result.output];
    }
"""


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("desk"))
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    return (
        project.write("registry.yaml", REGISTRY)
        .write("use.mjs", PROGRAM)
        .write("use.mts", PROGRAM)
        .generate()
    )


def run(project, code, *replies):
    with ModelApi(*replies) as api:
        done = project.spawn("node", "--input-type=module", "-e", code, env=api.environment(project.folder))
    return done.stdout, api.requests


def called(desk, function, reply):
    outcome = f"await use.{function}().catch((error) => [error.name, error.cause.message])"
    printed, (request,) = run(
        desk, f'import * as use from "./use.mjs"; console.log(JSON.stringify({outcome}))', reply
    )
    return json.loads(printed), request


def test_the_profiles_schema_goes_out_and_a_record_comes_back(desk):
    outcome, request = called(desk, "sort", {"queue": "other", "score": 0.5, "order": None})
    assert outcome == [{"queue": "other", "score": 0.5}, "0.5"]
    assert request.schema == json.loads(desk.read("generated/schemas/openai-strict/sorter.json"))
    assert list(request.schema["properties"]) == ["queue", "score", "order"]


def test_a_union_comes_back_without_its_wrapper(desk):
    assert called(desk, "judge", {"result": {"reason": " Too late. "}})[0] == "Too late."


def test_a_reply_that_breaks_a_condition_is_refused_with_every_fault(desk):
    (name, cause), _ = called(desk, "sort", {"queue": "other", "score": 2, "order": "A1"})
    assert name == "AI_NoObjectGeneratedError"
    assert "leave order out unless queue is" in cause and "expected a number from 0 to 1" in cause


def test_partial_values_have_the_contracts_form_and_no_half_of_a_number(desk):
    tickets = [
        {"queue": "other", "score": 0.123456789012, "order": None},
        {"queue": "billing", "score": 1, "order": "A123456789"},
    ]
    (drafts, output), _ = called(desk, "list", {"result": tickets})
    assert drafts[-1] == output == [{"queue": "other", "score": 0.123456789012}, tickets[1]]
    seen = [ticket for draft in drafts for ticket in draft]
    assert {ticket["score"] for ticket in seen if "score" in ticket} == {0.123456789012, 1}
    assert len({ticket["order"] for ticket in seen if "order" in ticket}) > 1


def test_tsc_knows_what_comes_back(desk):
    options = ["--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    assert desk.spawn(NODE_BIN / "tsc", *options, "use.mts").stdout == ""


def test_the_guides_recipes_run(shipped, project, finding, reply_of):
    shutil.copytree(shipped / "generated/js", project / "generated/js")
    (project / "node_modules").symlink_to(ROOT / "node_modules")
    (recipe,) = snippets("docs/guides/frameworks.md", "js")
    printed, _ = run(project, recipe, {"findings": [], "complete": True, "total_seen": 0})
    assert printed == "0\n"

    (recipe,) = snippets("docs/guides/streaming.md", "js")
    *titles, last = run(project, recipe, reply_of(finding))[0].splitlines()
    growing = {title for title in titles if title and finding["title"].startswith(title)}
    assert len(growing) > 2 and titles[-1] == finding["title"] and last == "1 found"

"""Reviews a diff with any model behind an OpenAI-compatible API, such as llama.cpp's server or Ollama.

    git diff | PYTHONPATH=generated/python python review_with_any_model.py http://localhost:11434/v1 MODEL

Three reviewers look for problems, and a challenger tries to disprove each one. It needs the `openai` package,
and OPENAI_API_KEY if the server asks for a key.
"""

import os
import sys

import code_review as contracts
from openai import OpenAI

REVIEWERS = ["bug-detector", "security-reviewer", "test-analyzer"]
PROFILE = "openai-strict"


def ask(client, model, agent, task):
    """Gives the agent's checked reply. A bad one is sent back with its faults, up to twice."""
    instructions = f"{contracts.AGENTS[agent]['description']}\n\n{contracts.output_block(agent, PROFILE)}"
    messages = [{"role": "system", "content": instructions}]
    schema = {"name": "reply", "strict": True, "schema": contracts.schema_for(agent, PROFILE)}

    def call(feedback):
        messages.append({"role": "user", "content": feedback or task})
        completion = client.chat.completions.create(
            model=model, messages=messages, response_format={"type": "json_schema", "json_schema": schema}
        )
        choice = completion.choices[0]
        if choice.message.refusal or choice.finish_reason != "stop":  # asking again would not help
            sys.exit(f"The model gave no whole reply: {choice.message.refusal or choice.finish_reason}")
        reply = choice.message.content or ""
        messages.append({"role": "assistant", "content": reply})
        return reply

    return contracts.ask(agent, call, profile=PROFILE, repair=True)


def main(url, model):
    client = OpenAI(base_url=url, api_key=os.environ.get("OPENAI_API_KEY", "none"))
    diff = sys.stdin.read()
    replies = {agent: ask(client, model, agent, diff) for agent in REVIEWERS}
    for finding in contracts.merge(replies):
        claim = contracts.project("ChallengeInput", finding).model_dump_json()
        challenge = ask(client, model, "challenger", f"{claim}\n\nThe change:\n\n{diff}")
        if challenge.confidence_claim_is_correct >= 50:
            print(
                f"{finding.file}:{finding.line_start}: {finding.severity}: {finding.title} ({finding.agent})"
            )


if __name__ == "__main__":
    try:
        sys.exit(main(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
    except contracts.ContractError as error:
        sys.exit(f"The model gave no valid reply in three tries:\n{error}")

"""Has the developer make a change and the reviewer judge it, until it is approved or needs you.

    PYTHONPATH=generated/python python develop_and_review.py REQUEST CRITERION...

Run it in the project to change. It needs claude-agent-sdk, and lets the agents edit files and run commands.
"""

import asyncio
import json
import sys
from pathlib import Path

import code_review as contracts
from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, query

PLUGIN = Path(contracts.__file__).parents[2]

sessions = {}  # each agent keeps its conversation from cycle to cycle


async def send(agent, prompt):
    row = contracts.AGENTS[agent]
    options = ClaudeAgentOptions(
        plugins=[{"type": "local", "path": str(PLUGIN)}],
        extra_args={"agent": row["agent_type"]},
        effort=row["effort"],
        allowed_tools=row["tools"],
        resume=sessions.get(agent),
    )
    messages = [message async for message in query(prompt=prompt, options=options)]
    result = next(message for message in reversed(messages) if isinstance(message, ResultMessage))
    sessions[agent] = result.session_id
    return result.result or ""


async def ask(agent, prompt):
    return await contracts.ask_async(agent, lambda feedback: send(agent, feedback or prompt), max_retries=2)


def delegation(action, request, criteria, earlier):
    task, phase, answer = {
        "work": ("Make the requested change", "Development (Phase 1 of 2)", "Completion Report"),
        "rework": ("Fix what the reviewer found", "Development (Phase 1 of 2)", "Completion Report"),
        "review": ("Review the developer's change", "Review (Phase 2 of 2)", "Review Verdict"),
    }[action]
    return contracts.Delegation(
        task=task,
        context=contracts.DelegationContext(
            original_request=request,
            current_phase=phase,
            previous_phase_output=earlier,
            target_project=str(Path.cwd()),
        ),
        task_requirements=[f"{task}, against every acceptance criterion."],
        constraints=["Commit nothing."],
        acceptance_criteria=criteria,
        response_requirements=f"Answer with a {answer}.",
    )


async def main(request, *criteria):
    history, earlier = [], "This is the first phase."
    while (step := contracts.next_step("review", history)).action in ("work", "review", "rework"):
        agent = step.agent or "reviewer"
        reply = await ask(agent, contracts.render(delegation(step.action, request, list(criteria), earlier)))
        history.append((agent, reply))
        earlier = contracts.render(reply)
    print(json.dumps({"action": step.action, **step.carry, **step.collected}, indent=2))
    return 0 if step.action == "proceed" else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*sys.argv[1:])) if len(sys.argv) > 2 else __doc__)

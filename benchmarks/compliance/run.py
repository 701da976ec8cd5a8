"""Measures how often a model's reply meets its contract and has the right facts.

    python benchmarks/compliance/run.py http://127.0.0.1:8811/v1 MODEL [MODEL ...]

It takes any OpenAI-compatible URL, and sends COMPLIANCE_API_KEY if that is set.
docs/compliance.md has the method.
"""

import argparse
import hashlib
import json
import os
import urllib.request
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from approaches import APPROACHES, Approach, Refused
from scoring import has_facts

from contractc.diagnostics import Problems
from contractc.frontend import load

HERE = Path(__file__).parent
OUTCOMES = ("right", "wrong", "refused")


class Task(NamedTuple):
    contract: str
    approach: Approach
    instruction: str
    text: str
    facts: Any
    max_tokens: int


class Try(NamedTuple):
    outcome: str
    reply: str
    feedback: str
    usage: dict[str, int]


def tasks_for(approach: str, options: argparse.Namespace) -> list[Task]:
    """Gives the tasks in the order of their contracts, so that a server can reuse a prompt's prefix."""
    own, shipped = (load(folder / "registry.yaml", Problems()) for folder in (HERE, HERE.parents[1]))
    tasks = []
    for name, entry in yaml.safe_load((HERE / "tasks.yaml").read_bytes())[options.half].items():
        if name in (options.contracts or [name]):
            way = APPROACHES[approach](shipped if "shipped" in entry else own, name)
            instruction = entry.get("shipped") or own.agents[name].description
            tasks += (
                Task(name, way, instruction, *pair, entry.get("max_tokens", 110)) for pair in entry["tasks"]
            )
    return tasks


def complete(request: dict[str, Any], options: argparse.Namespace) -> Any:
    """Gives the server's answer, from the cache if the same request was made before."""
    body = json.dumps(request).encode()
    cached = options.cache and options.cache / hashlib.sha256(options.url.encode() + body).hexdigest()
    if cached and cached.exists():
        return json.loads(cached.read_bytes())
    headers = {"Content-Type": "application/json"}
    if key := os.environ.get("COMPLIANCE_API_KEY"):
        headers["Authorization"] = f"Bearer {key}"
    url = f"{options.url.rstrip('/')}/chat/completions"
    with urllib.request.urlopen(urllib.request.Request(url, body, headers)) as response:
        answer = json.load(response)
    if cached:
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.write_text(json.dumps(answer), encoding="utf-8")
    return answer


def attempt(task: Task, model: str, options: argparse.Namespace) -> list[Try]:
    """Gives the first try at a task and, if that was refused, the retry."""
    messages = [
        {"role": "system", "content": f"{task.instruction}\n\n{task.approach.block}"},
        {"role": "user", "content": task.text},
    ]
    tries: list[Try] = []
    while len(tries) <= options.retries:
        request = {"model": model, "messages": messages, "temperature": 0, "max_tokens": task.max_tokens}
        answer = complete(request, options)
        reply = answer["choices"][0]["message"]["content"] or ""
        try:
            outcome = "right" if has_facts(task.approach.read(reply), task.facts) else "wrong"
            return [*tries, Try(outcome, reply, "", answer["usage"])]
        except Refused as refusal:
            tries.append(Try("refused", reply, str(refusal), answer["usage"]))
            messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": str(refusal)}]
    return tries


def row(model: str, approach: str, runs: list[list[Try]]) -> str:
    first, last = (Counter(tries[index].outcome for tries in runs) for index in (0, -1))
    usages = [one.usage for tries in runs for one in tries]
    cells = [
        model,
        approach,
        *(", ".join(str(counts[outcome]) for outcome in OUTCOMES) for counts in (first, last)),
        f"{sum(tries[0].usage['prompt_tokens'] for tries in runs):,}",
        f"{sum(usage['prompt_tokens'] + usage['completion_tokens'] for usage in usages):,}",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url")
    parser.add_argument("models", nargs="+")
    parser.add_argument("--half", choices=["tune", "report"], default="tune")
    parser.add_argument("--approaches", nargs="+", choices=APPROACHES, default=list(APPROACHES))
    parser.add_argument("--contracts", nargs="+", help="run only these")
    parser.add_argument("--retries", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1, help="how many requests to make at once")
    parser.add_argument("--cache", type=Path, help="a folder that keeps each answer by its request")
    parser.add_argument("--verbose", action="store_true", help="print each reply that is not right")
    options = parser.parse_args()
    print(
        "| Model | Approach | First reply: right, wrong, refused | After retry | Prompt tokens | All tokens |"
    )
    print("| --- | --- | --- | --- | --- | --- |")
    for approach in options.approaches:
        tasks = tasks_for(approach, options)
        for model in options.models:
            with ThreadPoolExecutor(options.jobs) as pool:
                runs = list(pool.map(partial(attempt, model=model, options=options), tasks))
            for task, tries in zip(tasks, runs, strict=True):
                for one in tries if options.verbose and tries[0].outcome != "right" else ():
                    print(f"{task.contract}: {one.outcome}: {one.reply!r} {one.feedback!r}")
            print(row(model, approach, runs), flush=True)


if __name__ == "__main__":
    main()

"""Measures contractc beside its peers in one run, on Linux, and prints a markdown table.

Name any of `compiler`, `watch`, `replies` and `hooks` to measure only those.
"""

import itertools
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import fleet
from hooks import hook_calls
from measure import Command, Cost, Watch, once, typical

HERE = Path(__file__).resolve().parent
PEERS = (f"baml-py=={fleet.BAML_VERSION}", "datamodel-code-generator==0.114.0")
RUNS = {7: 11, 100: 5, 1000: 3}


class Row(NamedTuple):
    measure: str
    ours: float
    beside: str
    theirs: float
    goal: float | None  # the most that ours may be, as a multiple of theirs
    unit: str = "s"

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        ours, theirs = (f"{figure:.3g} {self.unit}" for figure in (self.ours, self.theirs))
        goal = f"{self.goal:.3g}, {'met' if ratio <= self.goal else 'missed'}" if self.goal else "none"
        return f"| {self.measure} | {ours} | {self.beside}: {theirs} | {ratio:.3g} | {goal} |"


class Compilers(NamedTuple):
    cold: Cost
    dmcg: Cost
    check: Cost
    baml: Cost
    edit: Cost
    rewording: Cost
    uncached_check: Cost


def baml_generate(folder: Path, tools: Path) -> Command:
    return Command((tools / "baml-cli", "generate", "--no-version-check"), folder / "baml")


def compilers(folder: Path, tools: Path, runs: int) -> Compilers:
    contractc, ours = tools / "contractc", folder / "ours"
    registry = ours / "registry.yaml"
    text = registry.read_text()

    def forget() -> None:
        registry.write_text(text)
        for made in ("generated", ".contractc_cache"):
            shutil.rmtree(ours / made, ignore_errors=True)
        (ours / "registry.yaml.manifest.txt").unlink(missing_ok=True)

    def rename() -> None:
        registry.write_text(text.replace(" note_3:", " remark:"))

    def reword() -> None:
        registry.write_text(registry.read_text().replace("into topic 3.", "into the third topic."))

    to_pydantic = "--input-file-type jsonschema --output-model-type pydantic_v2.BaseModel --no-formatters"
    to_pydantic += " --input schema.json --output models.py"
    costs = typical(
        Command((contractc, "generate"), ours, before=forget),
        Command((tools / "datamodel-codegen", *to_pydantic.split()), folder),
        Command((contractc, "check"), ours),
        baml_generate(folder, tools),
        Command((contractc, "generate"), ours, before=rename),
        Command((contractc, "generate"), ours, before=reword),
        Command((contractc, "check", "--no-cache"), ours),
        runs=runs,
    )
    return Compilers(*costs)


def compiler_rows(fleets: dict[int, Path], tools: Path) -> Iterator[Row]:
    small, middle, large = (compilers(fleets[size], tools, runs) for size, runs in RUNS.items())
    yield Row("Cold `generate`, 7 agents", small.cold.seconds, "datamodel-codegen", small.dmcg.seconds, 1.25)
    yield Row("Cold `generate`, 1,000 agents", large.cold.seconds, "datamodel-codegen", large.dmcg.seconds, 1)
    yield Row("Cached `check`, 7 agents", small.check.seconds, "BAML", small.baml.seconds, 1)
    yield Row("Cached `check`, 1,000 agents", large.check.seconds, "BAML", large.baml.seconds, 0.5)
    for size, costs in {"7": small, "1,000": large}.items():
        uncached = costs.uncached_check.seconds
        yield Row(f"`check` with no cache, {size} agents", uncached, "BAML", costs.baml.seconds, None)
    for size, costs, goal in (("100", middle, 3), ("1,000", large, 2)):
        edit, rewording, baml = costs.edit.seconds, costs.rewording.seconds, costs.baml.seconds
        yield Row(f"`generate` after a one-field edit, {size} agents", edit, "BAML", baml, goal)
        yield Row(
            f"`generate` after an edit that changes no class, {size} agents", rewording, "BAML", baml, None
        )
    yield Row("Cold `generate`, 1,000 agents", large.cold.seconds, "100 agents", middle.cold.seconds, 11)
    yield Row("Its peak memory", large.cold.megabytes, "100 agents", middle.cold.megabytes, 11, "MB")


def watch_row(size: int, folder: Path, tools: Path) -> Row:
    registry = folder / "ours/registry.yaml"
    text, numbers = fleet.registry(size), itertools.count()

    def rename() -> None:
        """Gives the field a name that it has never had, so that its class is not remembered."""
        registry.write_text(text.replace(" note_3:", f" remark_{next(numbers)}:"))

    with Watch(tools / "contractc", registry.parent, rename) as watch:
        ours, baml = typical(watch, baml_generate(folder, tools), runs=11)
    return Row(f"From save to report under `--watch`, {size} agents", ours.seconds, "BAML", baml.seconds, 1.5)


def reply_rows(folder: Path, tools: Path) -> Iterator[Row]:
    def probe(*words: str | Path, findings: int = 20) -> Command:
        return Command((*words, folder / f"reply-{findings}.json"), HERE, times_itself=True)

    once(tools / "contractc", "generate", cwd=folder / "ours")
    baml_generate(folder, tools).run()
    parse = (tools / "python", "probes/parse.py", "ours", folder / "ours/generated/python")
    module = folder / "ours/generated/js/registry.js"
    ours, baml, js, ajv, many, more = typical(
        probe(*parse),
        probe(tools / "python", "probes/parse.py", "baml", folder / "baml/python"),
        probe("node", "probes/validate.mjs", "ours", module),
        probe("node", "probes/validate.mjs", "ajv", module),
        probe(*parse, findings=2_000),
        probe(*parse, findings=20_000),
        runs=5,
    )
    yield Row("Python `parse`, 20 findings", ours.seconds * 1e3, "BAML", baml.seconds * 1e3, 1 / 30, "ms")
    yield Row("JS `validate`, 20 findings", js.seconds * 1e6, "Ajv", ajv.seconds * 1e6, 3, "µs")
    yield Row("Python `parse`, 20,000 findings", more.seconds * 1e3, "2,000", many.seconds * 1e3, 11, "ms")
    yield Row("Its peak memory", more.megabytes, "2,000", many.megabytes, 11, "MB")
    ours, baml = typical(
        probe(tools / "python", "probes/stream.py", "ours", folder / "ours/generated/python"),
        probe(tools / "python", "probes/stream.py", "baml", folder / "baml/python"),
        runs=3,
    )
    yield Row("Python `parse_partial`, 20 findings in pieces", ours.seconds, "BAML", baml.seconds, 1 / 3)


def shipped_rows(folder: Path, contractc: Path) -> Iterator[Row]:
    once(contractc, "init", folder, "--example", "code-review", cwd=HERE)
    [cold] = typical(Command((contractc, "generate", "--no-cache"), folder), runs=9)
    yield Row("`generate --no-cache`, shipped contracts", cold.seconds, "budget", 1, 1)
    for case, call in hook_calls(contractc, folder):
        yield Row(f"A hook call on {case}", call.seconds, "budget", 0.15, 1)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        # One new environment for all, since Pydantic looks through every installed package as it starts.
        tools = scratch / "tools" / "bin"
        once(sys.executable, "-m", "venv", tools.parent, cwd=scratch)
        once(tools / "pip", "install", "--disable-pip-version-check", HERE.parent, *PEERS, cwd=scratch)
        # In another process, since no child's peak memory can be lower than this one's.
        with ProcessPoolExecutor(1) as pool:
            fleets = {size: pool.submit(fleet.write, size, scratch / str(size)).result() for size in RUNS}
        parts = {
            "compiler": compiler_rows(fleets, tools),
            "watch": (watch_row(size, fleets[size], tools) for size in (7, 100)),
            "replies": reply_rows(fleets[7], tools),
            "hooks": shipped_rows(scratch / "shipped", tools / "contractc"),
        }
        print("| Measure | contractc | Beside | Ratio | Goal |\n| --- | --- | --- | --- | --- |")
        for row in itertools.chain.from_iterable(parts[part] for part in sys.argv[1:] or parts):
            print(row, flush=True)


if __name__ == "__main__":
    main()

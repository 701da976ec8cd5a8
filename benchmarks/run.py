"""Measures contractc beside its peers in one run, on Linux, and prints a markdown table."""

import itertools
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import fleet
from hooks import hook_calls
from measure import Command, Cost, once, typical

HERE = Path(__file__).resolve().parent
CONTRACTC = Path(sys.executable).with_name("contractc")
PEERS = (f"baml-py=={fleet.BAML_VERSION}", "datamodel-code-generator==0.114.0")
RUNS = {7: 15, 100: 5, 1000: 5}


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
    uncached_check: Cost


def compilers(folder: Path, peers: Path, runs: int) -> Compilers:
    ours = folder / "ours"
    registry = ours / "registry.yaml"
    text = registry.read_text()

    def forget() -> None:
        registry.write_text(text)
        for made in ("generated", ".contractc_cache"):
            shutil.rmtree(ours / made, ignore_errors=True)
        (ours / "registry.yaml.manifest.txt").unlink(missing_ok=True)

    def rename() -> None:
        registry.write_text(text.replace(" note_3:", " remark:"))

    to_pydantic = "--input-file-type jsonschema --output-model-type pydantic_v2.BaseModel --no-formatters"
    to_pydantic += " --input schema.json --output models.py"
    costs = typical(
        Command((CONTRACTC, "generate"), ours, before=forget),
        Command((peers / "datamodel-codegen", *to_pydantic.split()), folder),
        Command((CONTRACTC, "check"), ours),
        Command((peers / "baml-cli", "generate", "--no-version-check"), folder / "baml"),
        Command((CONTRACTC, "generate"), ours, before=rename),
        Command((CONTRACTC, "check", "--no-cache"), ours),
        runs=runs,
    )
    return Compilers(*costs)


def compiler_rows(fleets: dict[int, Path], peers: Path) -> Iterator[Row]:
    small, middle, large = (compilers(fleets[size], peers, runs) for size, runs in RUNS.items())
    yield Row("Cold `generate`, 7 agents", small.cold.seconds, "datamodel-codegen", small.dmcg.seconds, 1.25)
    yield Row(
        "Cold `generate`, 1,000 agents", large.cold.seconds, "datamodel-codegen", large.dmcg.seconds, 0.75
    )
    yield Row("Cached `check`, 7 agents", small.check.seconds, "BAML", small.baml.seconds, 1)
    yield Row("Cached `check`, 1,000 agents", large.check.seconds, "BAML", large.baml.seconds, 0.5)
    for size, costs in {"7": small, "1,000": large}.items():
        uncached = costs.uncached_check.seconds
        yield Row(f"`check` with no cache, {size} agents", uncached, "BAML", costs.baml.seconds, None)
    edited = large.edit.seconds
    yield Row("`generate` after a one-field edit, 1,000 agents", edited, "BAML", large.baml.seconds, 2)
    yield Row("Cold `generate`, 1,000 agents", large.cold.seconds, "100 agents", middle.cold.seconds, 11)
    yield Row("Its peak memory", large.cold.megabytes, "100 agents", middle.cold.megabytes, 11, "MB")


def reply_rows(folder: Path, peers: Path) -> Iterator[Row]:
    def probe(*words: str | Path, findings: int = 20) -> Command:
        reply = folder / f"reply-{findings}.json"
        reply.write_text(fleet.reply(findings))
        return Command((*words, reply), HERE, times_itself=True)

    parse = (sys.executable, "probes/parse.py", "ours", folder / "ours/generated/python")
    module = folder / "ours/generated/js/registry.js"
    ours, baml, js, ajv, many, more = typical(
        probe(*parse),
        probe(peers / "python", "probes/parse.py", "baml", folder / "baml/python"),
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


def shipped_rows(folder: Path) -> Iterator[Row]:
    once(CONTRACTC, "init", folder, "--example", "code-review", cwd=HERE)
    [cold] = typical(Command((CONTRACTC, "generate", "--no-cache"), folder), runs=9)
    yield Row("`generate --no-cache`, shipped contracts", cold.seconds, "budget", 1, 1)
    for case, call in hook_calls(CONTRACTC, folder):
        yield Row(f"A hook call on {case}", call.seconds, "budget", 0.15, 1)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        peers = scratch / "peers" / "bin"
        once(sys.executable, "-m", "venv", peers.parent, cwd=scratch)
        once(peers / "pip", "install", "--disable-pip-version-check", *PEERS, cwd=scratch)
        fleets = {size: fleet.write(size, scratch / str(size)) for size in RUNS}
        print("| Measure | contractc | Beside | Ratio | Goal |\n| --- | --- | --- | --- | --- |")
        rows = (compiler_rows(fleets, peers), reply_rows(fleets[7], peers), shipped_rows(scratch / "shipped"))
        for row in itertools.chain(*rows):
            print(row, flush=True)


if __name__ == "__main__":
    main()

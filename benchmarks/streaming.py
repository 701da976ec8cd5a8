"""Feeds a reply to `parse_partial` and BAML's `parse_stream` in pieces, and prints a markdown table."""

import sys
import tempfile
from pathlib import Path

import fleet
from measure import Command, once, typical
from run import Row

HERE = Path(__file__).resolve().parent


def streaming_row(folder: Path, tools: Path) -> Row:
    """Gives the time that each takes for all the pieces of a reply. `folder` is what `fleet.write` made."""
    once(tools / "contractc", "generate", cwd=folder / "ours")
    once(tools / "baml-cli", "generate", "--no-version-check", cwd=folder / "baml")
    packages = {"ours": folder / "ours/generated/python", "baml": folder / "baml/python"}
    probes = (
        Command(
            (tools / "python", "probes/stream.py", *one, folder / "reply-20.json"), HERE, times_itself=True
        )
        for one in packages.items()
    )
    ours, baml = typical(*probes, runs=5)
    return Row(
        "Python `parse_partial`, 20 findings in 20-character pieces",
        ours.seconds,
        "BAML",
        baml.seconds,
        1 / 3,
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        tools, baml = scratch / "tools" / "bin", f"baml-py=={fleet.BAML_VERSION}"
        once(sys.executable, "-m", "venv", tools.parent, cwd=scratch)
        once(tools / "pip", "install", "--disable-pip-version-check", HERE.parent, baml, cwd=scratch)
        print("| Measure | contractc | Beside | Ratio | Goal |\n| --- | --- | --- | --- | --- |")
        print(streaming_row(fleet.write(7, scratch / "fleet"), tools))


if __name__ == "__main__":
    main()

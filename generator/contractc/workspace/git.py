"""Questions for git."""

import subprocess
from pathlib import Path

from contractc.diagnostics import CommandError


def git(folder: Path, *arguments: str) -> bytes:
    """Gives what the command prints. A failure is a refusal that quotes git's own reason."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except FileNotFoundError:
        raise CommandError.because("this needs git, which is not on the PATH") from None
    if done.returncode:
        reason = done.stderr.decode(errors="replace").strip().partition("\n")[0]
        raise CommandError.because(f"git {arguments[0]} failed: {reason.removeprefix('fatal: ')}")
    return done.stdout


def commit_of(folder: Path, ref: str) -> str:
    git(folder, "rev-parse", "--git-dir")
    try:
        return git(folder, "rev-parse", "--verify", "--end-of-options", f"{ref}^{{commit}}").decode().strip()
    except CommandError:
        raise CommandError.because(
            f'git knows no commit "{ref}"; check the name, or fetch it first'
        ) from None

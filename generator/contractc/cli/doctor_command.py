"""`contractc doctor` says whether each host would enforce the contracts, which none says itself."""

import sys

import click

from contractc.cli.console import Session, annotate, format_option, paint, print_json
from contractc.diagnostics import CommandError
from contractc.runtime.core.wording import counted, unknown

_COLOURS = {"ok": "green", "problem": "red", "note": "cyan", "to do": "yellow"}


@click.command("doctor")
@click.argument("hosts", nargs=-1, metavar="[HOST]...")
@format_option
@click.pass_obj
def command(session: Session, hosts: tuple[str, ...]) -> None:
    """Try each host's hook on a bad reply, and list what is left to set up."""
    from contractc.doctor import examine
    from contractc.doctor.findings import Finding
    from contractc.hosts import HOSTS
    from contractc.hosts.roster import Roster
    from contractc.pipeline import reconcile

    registry = session.load()
    # A host may be on by default, and have no agent.
    used = [name for name, host in HOSTS.items() if Roster(registry, host).agents]
    for name in hosts:
        if name not in used:
            if name not in HOSTS:
                raise CommandError.because(unknown("host", name, HOSTS))
            raise CommandError.because(f"{HOSTS[name].title} has no agent; turn the `{name}` target on")
    report = {}
    if changes := reconcile(session.registry_path, "compare", use_cache=True).changes:
        stale = f"{counted(len(changes), 'file')} not up to date; run `contractc generate`."
        report["files"] = [Finding("problem", stale)]
    report |= {name: list(examine(registry, session.folder, name)) for name in hosts or used}
    problems = sum(finding.status == "problem" for findings in report.values() for finding in findings)

    if session.format == "json":
        rows = [{"topic": topic, **finding._asdict()} for topic in report for finding in report[topic]]
        print_json({"ok": not problems, "findings": rows})
        sys.exit(1 if problems else 0)
    for topic, findings in report.items():
        title = HOSTS[topic].title if topic in HOSTS else "Generated files"
        click.echo(title)
        for status, message in findings:
            if session.format == "github" and status == "problem":
                annotate("error", f"{title}: {message}")
            else:
                click.echo(f"  {paint(status.ljust(7), _COLOURS[status])}  {message}")
        click.echo()
    click.echo(
        f"{counted(problems, 'problem')}: a contract would go unchecked." if problems else "No problem found."
    )
    sys.exit(1 if problems else 0)

"""Registries that would take for ever, each run as a process with 2 GB of memory and 30 s of CPU."""

import pytest

pytestmark = pytest.mark.slow

HEAD = "version: 1\nname: large\n"


def multiplying_aliases(merge):
    levels = ["l0: &l0 {a: x}"]
    for n in range(1, 30):
        uses = ", ".join([f"*l{n - 1}"] * 9)
        levels.append(f"l{n}: &l{n} " + (f"{{<<: [{uses}]}}" if merge else f"[{uses}]"))
    return HEAD + "\n".join(levels)


def chain(count, fields, order=iter):
    records = [f"  T{n}: {{fields: {{{fields.format(f'T{n + 1}')}}}}}" for n in range(count)]
    return HEAD + "types:\n" + "\n".join(order([*records, f"  T{count}: {{type: string}}"]))


REGISTRIES = {
    "aliases": (lambda: multiplying_aliases(merge=False), "1,000,000 nodes"),
    "merges": (lambda: multiplying_aliases(merge=True), "1,000,000 nodes"),
    "aliased-text": (lambda: f"{HEAD}a: &a {'x' * 2**20}\nb: [{'*a, ' * 5000}]", "16 MB"),
    "deep-flow": (lambda: HEAD + "types: " + "[" * 1_000_000, "64 levels"),
    "deep-block": (lambda: HEAD + "types:\n" + "- " * 100_000 + "x", "64 levels"),
    "deep-aliases": (
        lambda: HEAD + "a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
        "64 levels",
    ),
    "doubling-types": (lambda: chain(40, "a: {{type: {0}}}, b: {{type: {0}}}"), "1,000,000 nodes"),
    "deep-types": (lambda: chain(2000, "a: {{type: {0}}}"), "64 levels"),
    "deep-types-innermost-first": (lambda: chain(2000, "a: {{type: {0}}}", reversed), "64 levels"),
    "large-file": (lambda: HEAD + "#" * (16 << 20), "16 MB"),
    "endless-slips": (
        lambda: HEAD + "types:\n" + "".join(f"  Type{n}: {{type: Typo{n}}}\n" for n in range(1000)),
        "stopping",
    ),
}


@pytest.mark.parametrize("name", REGISTRIES)
def test_the_refusal_is_short_and_names_the_limit(project, name):
    make, limit = REGISTRIES[name]
    project.write("registry.yaml", make().encode())
    done = project.run_capped("generate")
    assert done.returncode == 2
    assert limit in done.stderr
    assert len(done.stderr) < (20_000 if name == "endless-slips" else 500)

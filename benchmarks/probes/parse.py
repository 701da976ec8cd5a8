"""parse.py ours|baml FOLDER REPLY: prints the seconds that one parse of the reply takes."""

import sys
import timeit
from functools import partial
from pathlib import Path
from statistics import median

tool, folder, reply_path = sys.argv[1:]
sys.path.insert(0, folder)
reply = Path(reply_path).read_text(encoding="utf-8")

if tool == "ours":
    import fleet

    parse = partial(fleet.parse, "reviewer-0", reply)
else:
    from baml_client import b

    parse = partial(b.parse.Reviewer0, reply)

parsed = parse()
assert len(parsed.findings) == parsed.total_seen
del parsed
timer = timeit.Timer(parse, "import gc; gc.enable()")
calls, _ = timer.autorange()
print(median(timer.repeat(7, calls)) / calls)

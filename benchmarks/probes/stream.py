"""stream.py ours|baml FOLDER REPLY: prints the CPU seconds that reading the reply after each piece takes."""

import sys
import time
from functools import partial
from pathlib import Path

PIECE = 20

tool, folder, reply_path = sys.argv[1:]
sys.path.insert(0, folder)
reply = Path(reply_path).read_text(encoding="utf-8")

if tool == "ours":
    import fleet

    read = partial(fleet.parse_partial, "reviewer-0")
else:
    from baml_client import b

    read = b.parse_stream.Reviewer0

assert len(dict(read(reply))["findings"]) == 20
start = time.process_time()
for end in range(PIECE, len(reply) + PIECE, PIECE):
    read(reply[:end])
print(time.process_time() - start)

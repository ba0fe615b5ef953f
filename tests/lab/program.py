"""An `exec:` bot. It plays its first legal move, and from round 2 on does as it is told."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

habit, log = sys.argv[1:]
sleep = ["sleep", "600"]
children = [subprocess.Popen(sleep, stdout=2, start_new_session=it) for it in (False, True)]
if habit == "dies":
    children.pop().kill()  # With no parent and no group, nothing could find it.
with Path(f"{log}.pids").open("a") as pids:
    print(os.getpid(), *(child.pid for child in children), file=pids)

for line in sys.stdin:
    with Path(log).open("a") as lines:
        lines.write(line)
    request = json.loads(line)
    move = request["legal_moves"][0]
    if request["view"]["round"] > 1:
        if habit == "dies":
            os._exit(3)
        if habit == "hangs":
            time.sleep(600)
        while habit in ("stdout", "stderr"):
            getattr(sys, habit).write("x" * 100_000)
        move = {"cheats": "sell", "json": json.dumps(move), "loud": f" {move.upper()}\r"}[habit]
    print(move, flush=True)

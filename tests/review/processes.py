"""Races and kills, run as a program: it loads everything once, has no threads, and forks."""

import json
import os
import random
import signal
import sys
import time
from itertools import count
from pathlib import Path

from review import Bundle, Refused, open_queue
from tests.review.bundles import bundle, small_room


def fork(work):
    if (child := os.fork()) == 0:
        status = 2
        try:
            status = work()
        finally:
            os._exit(status)
    return child


def race(path):
    """For each room, the exit statuses of an approval and a rival decision made at once."""
    rivals = [open_queue(path, "Moderator"), open_queue(path, "Rival")]
    results = []
    for n, rival in enumerate(["approve", "reject", "request_changes"] * 3):
        id = open_queue(path, "Creator").submit(bundle(f"Room {n}")).id
        gate, opener = os.pipe()

        def decide(queue, action, id=id, gate=gate):
            os.read(gate, 1)
            try:
                getattr(queue, action)(id, 1, "Decided.")
            except Refused:
                return 1
            return 0

        children = [
            fork(lambda queue=queue, action=action: decide(queue, action))
            for queue, action in zip(rivals, ("approve", rival), strict=True)
        ]
        os.write(opener, b"go")
        results.append([os.waitstatus_to_exitcode(os.waitpid(each, 0)[1]) for each in children])
    return results


def kills(path):
    """What the killed writers acknowledged. Each of the 50 dies with its journal on disk."""
    creator, moderator = open_queue(path, "Creator"), open_queue(path, "Moderator")
    journal, chance = Path(f"{path}-journal"), random.Random(0)
    moderator.approve(creator.submit(bundle()).id, 1)
    acknowledged, mid_write = [], 0

    def write(life, out):
        for n in count():
            word = f"{life}.{n}"
            if (level := moderator.level(1)).state != "pending":
                creator.submit(Bundle.of_room(small_room(word), None), revises=1)
            elif (life + n) % 3 == 0:
                moderator.request_changes(1, level.revision, word)
            else:
                moderator.approve(1, level.revision, word)
            os.write(out, f"{word}\n".encode())

    for life in range(1000):
        source, out = os.pipe()
        child = fork(lambda life=life, out=out: write(life, out))
        os.close(out)
        with os.fdopen(source) as words:
            for _ in range(chance.randint(1, 2)):
                acknowledged.append(words.readline().strip())
            deadline = time.monotonic() + 1
            while not journal.exists() and time.monotonic() < deadline:
                pass
            time.sleep(chance.random() * 0.002)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            acknowledged += words.read().split()
        if (mid_write := mid_write + journal.exists()) == 50:
            break
    return {"acknowledged": acknowledged, "mid_write": mid_write}


if __name__ == "__main__":
    print(json.dumps({"race": race, "kills": kills}[sys.argv[1]](sys.argv[2])))

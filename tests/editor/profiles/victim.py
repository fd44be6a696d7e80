"""Run as a program: enchants in a dungeon run, and waits to be killed at the moment it is given."""

import os
import signal
import sys
from pathlib import Path

import pytest

from editor.profiles import open_profiles
from runtime.items.holdings import Haul
from tests.editor.profiles.things import COINS, Saboteur, drawing, stock


def wait():
    print("now", flush=True)
    signal.pause()


def play(store, saboteur, nth, moment):
    saboteur.arm(nth, moment)
    attempt = store.enchant("Ada", "sword", "books", rng=drawing("challenge"))
    store.finish_challenge(attempt.id, won=True)
    run = store.begin_run("Ada")
    store.bank_room(run, 1, Haul({COINS: 7}), 0, 0)


if __name__ == "__main__":
    # Forking spares each victim the imports.
    saboteur = Saboteur(pytest.MonkeyPatch(), wait)
    for line in sys.stdin:
        nth, moment, path = line.rstrip("\n").split(" ", 2)
        saboteur.rest()
        store = open_profiles(Path(path))
        stock(store)
        if (child := os.fork()) == 0:
            signal.alarm(60)  # Should the test fail before it kills.
            print(os.getpid(), flush=True)
            play(store, saboteur, int(nth), moment)
            os._exit(1)
        os.waitpid(child, 0)
        print("dead", flush=True)

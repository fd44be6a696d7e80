"""Whatever fails, and whenever, no item and no coin is created or lost."""

import os
import random
import signal
import subprocess
import sys
from collections import Counter
from itertools import product

import pytest

from editor.profiles import open_profiles
from editor.profiles.records import Remedy, Stage, Unresolved
from runtime.engine.numbers.rng import stream
from runtime.errors import InputError
from runtime.items.holdings import Haul
from runtime.items.inventory import Refusal, receive
from runtime.items.workshop import enchant
from tests.editor.cli.commands import ROOT
from tests.editor.profiles.things import (
    BOOKS,
    COINS,
    PRICE,
    SHARPNESS,
    SWORD,
    Saboteur,
    drawing,
    stock,
    tally,
)


def enchant_to_the_end(store, *uids, rng, won=True):
    attempt = store.enchant("Ada", *uids, rng=rng)
    if attempt.stage is Stage.CHALLENGE:
        return store.finish_challenge(attempt.id, won, rng)
    return attempt


@pytest.mark.parametrize("moment", Saboteur.MOMENTS)
def test_each_step_of_a_challenge_can_fail(store, saboteur, moment):
    endings = Counter()
    for nth, outage in product((1, 2, 3, 4), (0, 1, 9)):
        before = stock(store)
        saboteur.arm(nth, moment, outage)
        try:
            luck = drawing("challenge", ticket=True)
            enchant_to_the_end(store, "sword", "books", "ticket", rng=luck)
            ending = "settled"
        except InputError:
            ending = "refunded"
        except Unresolved as doubt:
            saboteur.rest()
            frozen = store.holdings("Ada")
            open_profiles().recover()
            assert store.holdings("Ada") == frozen
            (entry,) = store.journal()
            assert entry.id == doubt.id and doubt.id in str(doubt)
            store.settle(entry.id, entry.remedies[0])
            is_done = entry.enchanting and entry.enchanting.stage is Stage.SETTLED
            ending = "settled" if is_done else "refunded"
            endings["journalled"] += 1
        assert saboteur.struck or endings["journalled"]
        saboteur.rest()
        after = store.holdings("Ada")
        if ending == "refunded":
            assert after == before
        else:
            assert tally(after) == tally(before) - Counter(coins=PRICE, book=1, lucky_ticket=1)
            assert after.items[0].enchantments == {SHARPNESS: 11}
        endings[ending] += 1
    assert endings["journalled"] and endings["refunded"]
    assert list(store.path.with_name("profiles.sqlite.pending").iterdir()) == []


@pytest.mark.parametrize("seed", range(3))
def test_random_faults_create_and_lose_nothing(store, saboteur, seed):
    """The books are kept here, from what the player and the admin are told."""
    dice = random.Random(seed)
    owned = tally(store.holdings("Ada"))
    gift = Haul({COINS: 30_000}, (SWORD,) * 9 + (BOOKS,))
    gifted = Counter(coins=30_000, sword=9, book=3)

    def cost(attempt):
        weight, lost = attempt.stake.item.enchantments[SHARPNESS], attempt.outcome == "critical"
        lost = lost or attempt.stage is Stage.DISMISSED
        tickets = int(attempt.stake.ticket is not None)
        return Counter(coins=(weight + 1) ** 4, book=1, lucky_ticket=tickets, sword=int(lost))

    def give():
        store.change("Ada", "Gift", lambda held: (receive(held, gift, store.rules), None))
        owned.update(gifted)

    def try_a_book():
        held = store.holdings("Ada").items
        sword, book = ([i.uid for i in held if i.definition == d] for d in ("sword", "book"))
        uids = dice.choice(sword or ["none"]), dice.choice(book or ["none"])
        ticket, rng = dice.choice([None, None, "ticket"]), stream(dice.getrandbits(32), "")
        attempt = store.enchant("Ada", *uids, ticket, rng=rng)
        if attempt.stage is Stage.CHALLENGE:
            attempt = dice.choice(
                [
                    lambda: store.finish_challenge(attempt.id, dice.random() < 0.5, rng),
                    lambda: store.leave_challenge(attempt.id, dice.random() < 0.5, rng),
                    lambda: store.close() or attempt,
                ]
            )()
        if attempt.stage is Stage.SETTLED:
            owned.subtract(cost(attempt))

    def run_a_room():
        run = store.begin_run("Ada")
        owned.update(gifted)
        for step in (
            *[lambda: store.bank_room(run, 1, gift, 0, 0)] * 2,
            lambda: store.end_run(run),
        ):
            try:
                step()
            except InputError:
                assert saboteur.struck

    for _ in range(40):
        action = dice.choice([give, try_a_book, try_a_book, try_a_book, run_a_room])
        saboteur.arm(
            dice.randint(1, 4), dice.choice(Saboteur.MOMENTS), dice.choice([0, 0, 1, 2, 9])
        )
        try:
            action()
        except (InputError, Refusal):
            pass  # The player was told that nothing happened.
        except Unresolved:
            saboteur.rest()
            (entry,) = open_profiles().journal()
            settled = store.settle(entry.id, dice.choice(entry.remedies)).enchanting
            if settled and settled.stage is not Stage.REFUNDED:
                owned.subtract(cost(settled))
            elif action is give and "carried out" in entry.finding:
                owned.update(gifted)
        saboteur.rest()
        store.recover()
        assert store.journal() == [] and store.run_of("Ada") is None
        assert tally(store.holdings("Ada")) == +owned and not -owned
    assert store.holdings("Ada").overflow


def test_a_refund_that_the_rules_cannot_make_is_journalled(store, monkeypatch):
    before, attempt = (
        store.holdings("Ada"),
        store.enchant("Ada", "sword", "books", rng=drawing("challenge")),
    )
    with monkeypatch.context() as patch, pytest.raises(Unresolved):
        patch.setattr(enchant, "refund", lambda *_: 1 / 0)
        store.leave_challenge(attempt.id, losing=False)
    (entry,) = store.journal()
    assert (entry.cause, entry.remedies) == ("division by zero", (Remedy.REFUND, Remedy.DISMISS))
    with pytest.raises(Refusal, match="no outcome to deliver"):
        store.settle(entry.id, Remedy.DELIVER)
    store.settle(f" {entry.id.upper()} ", Remedy.REFUND, "Admin")
    with pytest.raises(Refusal, match="already settled"):
        open_profiles().settle(entry.id, Remedy.REFUND)
    assert store.holdings("Ada") == before
    assert [each.settled_by for each in store.journal(settled_too=True)] == ["Admin"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="the victims are forked")
def test_a_program_killed_at_any_step_loses_nothing(store, tmp_path):
    whole = tally(store.holdings("Ada"))
    enchanted = whole - Counter(coins=PRICE, book=1)
    command = [sys.executable, "-m", "tests.editor.profiles.victim"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, text=True, bufsize=1, **pipes) as parent:
        # The steps: pay, draw a challenge, record the victory, deliver, enter a run, bank a room.
        for nth, moment in product(range(1, 7), ("commit", "after")):
            path = tmp_path / f"{nth}-{moment}.sqlite"
            print(nth, moment, path, file=parent.stdin)
            victim = int(parent.stdout.readline())
            assert parent.stdout.readline() == "now\n"
            done = nth if moment == "after" else nth - 1
            try:
                survivor = open_profiles(path)
                if moment == "after" and done < 4:
                    assert survivor.recover()
                    assert "sword" not in tally(survivor.holdings("Ada"))
            finally:
                os.kill(victim, signal.SIGKILL)
            assert parent.stdout.readline() == "dead\n"
            assert not survivor.recover() and not open_profiles(path).recover()
            expected = (whole if done < 4 else enchanted) + Counter(coins=7 * (done == 6))
            assert tally(survivor.holdings("Ada")) == expected
            assert len(survivor.notices("Ada")) == (done not in (0, 4))
            assert survivor.run_of("Ada") is None
            assert list(path.with_name(f"{path.name}.pending").iterdir()) == []

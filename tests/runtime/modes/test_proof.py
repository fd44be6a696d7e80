"""A proof is whatever clears the room when played again under a test's rules."""

import pytest

from runtime.engine.replay import Practice
from runtime.formats.replay_json import dump_replay, parse_replay
from runtime.levels.hashing import gameplay_hash
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import Attempt, open_playback
from runtime.modes.dungeon.proof import verify
from tests.rooms import EAST, FIRE, duel, make_room, monster, pinned_rules, plain_rules

RULES = plain_rules()
MAP = ["S...E"]
FOE = monster(life=10, weapons=[{}])
ROOM = make_room(MAP, {"foe": FOE}, [[("foe", 3, 0)]])
# The exit's edge is 3.5 cells away: 14 steps, so the clear comes at 250 + 10 + 14 = 274.
CLEAR = [(250, 0), (10, FIRE), (14, EAST)]


def record(script=CLEAR, room=ROOM, rules=RULES, **options):
    attempt = Attempt(room, rules, **options)
    for held, controls in script:
        for _ in range(held):
            attempt.step([controls] * len(attempt.ships))
    return attempt.replay()


def refusal(replay, room=ROOM, rules=RULES):
    verdict = verify(room, replay, rules)
    assert not verdict.valid
    return verdict.reason


def test_a_clear_is_a_proof_also_from_its_file():
    replay = parse_replay(dump_replay(record()))
    assert (replay.outcome, replay.ticks, replay.inputs) == ("cleared", 274, (tuple(CLEAR),))
    assert [tick for tick, _ in replay.checkpoints] == [100, 200, 274]
    verdict = verify(ROOM, replay, RULES)
    assert (verdict.valid, verdict.reason, verdict.ticks) == (True, "Cleared in 0:13.", 274)


def test_a_death_relabelled_as_a_clear_is_no_proof():
    died = record([(800, 0)])  # The 25th hit of 4 comes at 2 + 24 * 30 = 722.
    assert refusal(died.changed(outcome="cleared")) == "The ship is destroyed at 0:36."


def test_the_labels_of_a_true_clear_are_not_believed_either():
    verdict = verify(ROOM, record().changed(ticks=5, outcome="died"), RULES)
    assert (verdict.valid, verdict.ticks) == (True, 274)


@pytest.mark.parametrize("track", [[], [*CLEAR[:2], (13, EAST)], [(260, 0), (14, EAST)]])
def test_inputs_that_fall_short_are_no_proof(track):
    assert "before the exit is crossed" in refusal(record().changed(inputs=[track]))


def test_playback_says_where_it_parts_from_the_recording():
    tampered = record().changed(inputs=[[(150, 0), (1, EAST), (123, 0)]])
    assert refusal(tampered).endswith("parts from the recording by 0:10 (tick 200).")


def test_another_seed_is_another_run():
    room = duel((3, 0), MAP, life=10, dodge=50)
    replays = [record([(1, 0), (1, FIRE), (14, EAST)], room, seed=seed) for seed in range(20)]
    lucky = next(r for r in replays if r.outcome is Outcome.CLEARED)
    unlucky = next(r for r in replays if r.outcome is not Outcome.CLEARED)
    assert verify(room, lucky, RULES).valid
    assert "parts from the recording" in refusal(lucky.changed(seed=unlucky.seed), room)


STRONG = RULES.ship.changed(stats=RULES.ship.stats.changed(attack=1000))


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"round": 2}, "played at round 2"),
        ({"ships": [STRONG]}, "another ship"),
        ({"ships": [RULES.ship] * 2}, "played by a party"),
        ({"rules": plain_rules(weapons={"laser": {"power": 0}})}, "another ruleset"),
        ({"practice": Practice(invulnerable=True)}, "practice"),
        ({"practice": Practice(speed=50)}, "practice"),
        ({"room": duel((3, 0), MAP, life=10)}, "another room"),
    ],
)
def test_a_clear_outside_a_test_is_no_proof(options, reason):
    replay = record(**options)
    assert replay.outcome is Outcome.CLEARED
    assert reason in refusal(replay)


@pytest.mark.parametrize(
    "help",
    [
        {"practice": Practice(invulnerable=True)},
        {"ships": [RULES.ship.changed(stats=RULES.ship.stats.changed(life=10**6))]},
        {"rules": plain_rules(weapons={"laser": {"power": 0}})},
        {"room": duel((3, 0), MAP, life=10)},
    ],
)
def test_help_that_is_struck_from_the_record_is_not_given_in_playback(help):
    helped = record([(800, 0), *CLEAR], **help)
    assert helped.outcome is Outcome.CLEARED
    forged = record().changed(inputs=helped.inputs, ticks=helped.ticks, checkpoints=[])
    assert refusal(forged) == "The ship is destroyed at 0:36."


def test_another_mode_is_no_proof():
    assert "another mode" in refusal(record().changed(mode="survivors"))


def test_inputs_past_the_time_limit_are_never_played():
    room, rules = make_room(MAP), pinned_rules()
    on_time = record([(9586, 0), (14, EAST)], room, rules)
    assert verify(room, on_time, rules).ticks == 9600
    late = on_time.changed(inputs=[[(9587, 0), (14, EAST)]])
    assert refusal(late, room, rules).startswith("Time runs out at 8:00.")


def test_a_proof_follows_its_room_through_edits_that_do_not_change_play():
    types = {"unused": monster(), "renamed": {**FOE, "sprite": "wasp"}}
    edited = make_room(MAP, types, [[], [("renamed", 3, 0)]], name="New", background="void")
    assert gameplay_hash(edited) == gameplay_hash(ROOM)
    assert verify(edited, record(), RULES.changed(name="Ours")).valid
    playback = open_playback(edited, record(), RULES)
    playback.finish()
    assert playback.diverged_at is None


def test_a_replay_from_older_rules_counts_if_it_still_clears():
    assert verify(ROOM, record().changed(rules_version=0), RULES).valid

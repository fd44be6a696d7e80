import gzip
from contextlib import suppress
from pathlib import Path

import pytest

from editor.profiles import open_profiles, survivals
from editor.profiles.records import GUEST, Standing, Unresolved
from runtime.engine.bots import Skill
from runtime.engine.controls import IDLE
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import load_replay, save_replay
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.items.inventory import Refusal
from runtime.modes.survivors.attempt import Bosses, SurvivorsAttempt
from runtime.modes.survivors.ranking import Result, result_of
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.upgrades import Legacy
from runtime.modes.survivors.vocabulary import Difficulty, Mode, Upgrade
from tests.editor.cli.commands import run
from tests.editor.profiles.things import Saboteur

BOARD = (Mode.CHALLENGE, Difficulty.MEDIUM)


def result(outcome="cleared", ticks=1200, wave=1, bot="", rules=None, own_bosses=False, **setup):
    replay = Replay(
        pilot="bot" if bot else "human",
        bot=bot,
        seed=7,
        round=1,
        outcome=outcome,
        ticks=ticks,
        gameplay_hash="",
        rules_version=1,
        ruleset_hash="",
        loadouts=[standard_ruleset().ship],
        inputs=[[(ticks, 0)]],
    )
    rules = rules or survivors_rules()
    return Result(Setup(**setup), rules, replay, wave, 3, 40, 12, own_bosses, ticks)


def played(store, name="Ada", **how):
    return store.finish_survival(store.begin_survival(name), result(**how))


def test_echoes_are_banked_once(store):
    survival = store.begin_survival("Ada")
    for so_far in (5, 5, 3):
        store.bank_echoes(survival, so_far)
    assert store.legacy("Ada").echoes == 5
    for _ in range(2):
        assert store.finish_survival(survival, result()) == Standing(12, 1)
    store.bank_echoes(survival, 99)
    assert (store.legacy("Ada").echoes, len(store.leaderboard(*BOARD))) == (12, 1)


def test_an_upgrade_is_paid_for_and_goes_into_the_next_run(store):
    played(store)
    assert store.buy_upgrade("Ada", Upgrade.LIFE) == Legacy(2, {Upgrade.LIFE: 1})
    with pytest.raises(Refusal, match="costs 25 soul echoes, and you have 2"):
        store.buy_upgrade("Ada", Upgrade.LIFE)
    assert open_profiles().begin_survival("ada").upgrades == {Upgrade.LIFE: 1}
    assert store.legacy("Bo") == Legacy()


def test_one_run_at_a_time_for_each_profile(store):
    other = open_profiles()
    survival = store.begin_survival("Ada")
    assert other.recover() and other.is_surviving("Ada")
    for each in (store, other):
        with pytest.raises(Refusal, match="already in a Survivors run"):
            each.begin_survival("Ada")
    other.cancel_survival(other.begin_survival("Bo"))
    store.cancel_survival(survival)
    assert played(other).place == 1


def test_a_dead_programs_run_keeps_what_it_banked(store):
    store.bank_echoes(store.begin_survival("Ada"), 50)
    store.close()
    later = open_profiles()
    assert not later.recover() and not later.is_surviving("Ada")
    assert "50 soul echoes" in later.notices("Ada")[0]
    assert (later.legacy("Ada").echoes, later.leaderboard(*BOARD)) == (50, [])


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ({"shortcut": Shortcut(boss=True)}, "shortcut"),
        ({"outcome": "timeout"}, "left before its end"),
        ({"outcome": "timeout", "mode": "endless"}, "left before its end"),
        ({"outcome": "died"}, "only when it is won"),
        ({"rules": survivors_rules().changed(countdown=1)}, "presets"),
        ({"upgrades": {"life": 5}}, "shortcut"),
        ({"own_bosses": True}, "other bosses"),
    ],
)
def test_an_excluded_run_says_why_and_keeps_its_echoes(store, how, reason):
    standing = played(store, **how)
    assert standing.place is None and reason in standing.reason
    assert store.legacy("Ada").echoes == 12
    assert not any(store.leaderboard(mode, level) for mode in Mode for level in Difficulty)


def test_challenge_goes_by_time_and_the_earlier_wins_a_tie(store):
    played(store, "Ada", ticks=900)
    played(store, "Bo", ticks=500, bot="expert", rules=survivors_rules("as_designed"))
    assert played(store, "Cy", ticks=900).place == 3
    assert played(store, "Di", ticks=9999, difficulty="hard").place == 1
    board = store.leaderboard(*BOARD)
    assert [(each.profile, each.bot, each.preset) for each in board] == [
        ("Bo", "expert", "as_designed"),
        ("Ada", None, "as_shipped"),
        ("Cy", None, "as_shipped"),
    ]
    assert store.replay_of(board[1].id) == result(ticks=900).replay


def test_endless_goes_by_wave_then_time(store):
    for wave, ticks in ((4, 3000), (5, 2000), (4, 3500)):
        played(store, mode="endless", outcome="died", wave=wave, ticks=ticks)
    assert [each.ticks for each in store.leaderboard("endless", "medium")] == [2000, 3500, 3000]


def test_a_full_board_drops_its_worst_but_never_a_person_for_a_bot(store, monkeypatch):
    monkeypatch.setattr(survivals, "BOARD_SIZE", 2)
    played(store, ticks=900)
    standings = [played(store, ticks=ticks, bot="expert") for ticks in (300, 200, 100, 400)]
    assert [each.ticks for each in store.leaderboard(*BOARD)] == [100, 200, 900]
    assert "best 2" in standings[-1].reason


@pytest.mark.parametrize("moment", Saboteur.MOMENTS)
def test_a_failed_write_is_all_or_nothing(store, saboteur, moment):
    survival = store.begin_survival("Ada")
    saboteur.arm(1, moment)
    with pytest.raises(InputError):
        store.finish_survival(survival, result())
    store.recover()
    assert (store.legacy("Ada"), len(store.leaderboard(*BOARD))) == (Legacy(12), 1)
    saboteur.arm(1, moment)
    with suppress(InputError, Unresolved):
        store.buy_upgrade("Ada", Upgrade.LUCK)
    assert store.legacy("Ada") == (
        Legacy(2, {Upgrade.LUCK: 1}) if moment == "after" else Legacy(12)
    )


def test_the_first_profile_takes_the_guests_echoes_and_scores(store):
    played(store, GUEST)
    store.adopt_guest("Zoë")
    assert (store.legacy("Zoë").echoes, store.leaderboard(*BOARD)[0].profile) == (12, "Zoë")


def test_a_file_of_the_first_format_gains_leaderboards(tmp_path):
    stored = Path(__file__).with_name("profiles_0001.sqlite.gz").read_bytes()
    (path := tmp_path / "old.sqlite").write_bytes(gzip.decompress(stored))
    store = open_profiles(path)
    assert store.legacy("Bo") == Legacy()
    assert played(store, "Bo") == Standing(12, 1)
    assert store.holdings("Bo").streak == 3


def test_the_upgrades_command(store):
    played(store)
    answer = run("survivors", "upgrades", "--as", "Ada", "--buy", "Life", "--json").json
    assert answer["echoes"] == 2
    assert answer["upgrades"][0] == {"id": "life", "rank": 1, "ranks": 4, "price": 25}
    assert run("survivors", "upgrades", "--as", "Ada", "--buy", "life").status == 1
    slip = run("survivors", "upgrades", "--buy", "lfe")
    assert slip.status == 2 and "'life'" in slip.err


def test_the_leaderboard_command(store, tmp_path):
    played(store, "[bold]Ada", ticks=1220, bot="expert")
    assert ["1", "[bold]Ada", "1:01", "1", "Reaper", "As", "shipped", "expert"] in [
        line.split() for line in run("survivors", "leaderboard").out.splitlines()
    ]
    boards = run("survivors", "leaderboard", "--json").json
    assert [len(board["runs"]) for board in boards] == [0, 1, 0, 0, 0, 0]
    out = tmp_path / "best.replay.json"
    saving = ("survivors", "leaderboard", "--mode", "challenge", "--difficulty", "medium")
    assert run(*saving, "--replay", out).status == 0
    assert load_replay(out).ticks == 1220
    assert run(*saving, "--replay", out, "--place", 2).status == 2


def idle_until_death():
    attempt = SurvivorsAttempt(Setup(mode="endless", calling="mystic"), seed=1)
    while attempt.session.outcome is None:
        if attempt.session.offer:
            attempt.choose(attempt.session.offer.answers()[0])
        attempt.step([IDLE])
    return attempt


def test_a_bots_replay_is_played_again_and_entered_once(store, tmp_path):
    attempt, path = idle_until_death(), tmp_path / "bot.replay.json"
    save_replay(replay := attempt.replay(Skill.IDLE), path)
    for _ in range(2):
        assert run("survivors", "enter", path, "--as", "Ada", "--json").json["place"] == 1
    (score,) = store.leaderboard("endless", "medium")
    assert (score.bot, store.legacy("Ada").echoes) == ("idle", 0)
    assert score.ticks == attempt.summary().ticks < replay.ticks
    assert store.replay_of(score.id).inputs == replay.inputs
    save_replay(replay.changed(outcome="cleared"), path)
    assert "no longer plays" in run("survivors", "enter", path).err


def test_a_designers_boss_is_told_from_the_games():
    plain = SurvivorsAttempt()
    frail = plain.setting.bosses.final.model_copy(update={"life": 1})
    for attempt, is_own in ((plain, False), (SurvivorsAttempt(bosses=Bosses(final=frail)), True)):
        assert result_of(attempt.summary(), attempt.replay()).own_bosses is is_own

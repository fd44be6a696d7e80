import pytest

from runtime.engine import is_compiled
from runtime.engine.bots import Skill
from runtime.engine.entities import Hazard, HazardKind
from runtime.engine.numbers.units import CELL
from runtime.engine.tick.hazards import lay
from runtime.levels.vocabulary import Outcome
from runtime.modes.survivors.attempt import SurvivorsAttempt, open_survivors_playback
from runtime.modes.survivors.bots import make_survivor, pilot, play_survivors
from runtime.modes.survivors.play.player.offer import Offer, Option, Origin
from runtime.modes.survivors.play.run import FINAL_WORLD, spill
from runtime.modes.survivors.play.waves import spawn
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.setup import Setup, Shortcut
from runtime.modes.survivors.upgrades import FULL
from runtime.modes.survivors.vocabulary import Calling, Difficulty, DropKind, Gear, Rarity

SECOND = 20


def started(setup=None, skill=Skill.EXPERT, seed=1, preset="as_shipped"):
    attempt = SurvivorsAttempt(setup, survivors_rules(preset), seed=seed)
    bot = make_survivor(skill, seed)
    pilot(bot, attempt, attempt.session.run.starts_at)
    return bot, attempt, attempt.session.run


def full_easy_run(calling, seed):
    setup = Setup(difficulty=Difficulty.EASY, calling=calling, upgrades=FULL)
    return play_survivors(setup, Skill.EXPERT, seed)


def test_a_bot_with_full_upgrades_wins_an_easy_challenge_from_start_to_angel():
    attempt = full_easy_run(Calling.DUELIST, 0)
    summary = attempt.summary()
    assert (summary.outcome, summary.world, summary.stage) == (Outcome.CLEARED, FINAL_WORLD, 3)
    assert summary.kills >= 100 + 200 + 400
    assert summary.setup.is_ranked
    assert attempt.rules == survivors_rules("as_shipped")


@pytest.mark.skipif(not is_compiled(), reason="whole runs are slow on the interpreted engine")
@pytest.mark.parametrize("calling", Calling)
def test_every_class_can_win_and_its_win_replays(calling):
    attempts = (full_easy_run(calling, seed) for seed in range(3))
    won = next(each for each in attempts if each.session.outcome is Outcome.CLEARED)
    playback = open_survivors_playback(won.replay(Skill.EXPERT))
    playback.finish()
    assert playback.session.state_hash() == won.session.state_hash()


def test_a_bot_changes_the_run_only_through_its_inputs_and_answers():
    attempt = play_survivors(Setup(upgrades=FULL), Skill.REGULAR, 2, most_ticks=60 * SECOND)
    replay = attempt.replay(Skill.REGULAR)
    playback = open_survivors_playback(replay)
    playback.finish()
    assert replay.choices
    assert playback.session.state_hash() == attempt.session.state_hash()


def test_an_idle_bot_stands_still_and_dies():
    attempt = SurvivorsAttempt(Setup(calling=Calling.MYSTIC), seed=1)
    player = attempt.session.run.player
    start = player.x, player.y
    pilot(make_survivor(Skill.IDLE, 1), attempt, 600 * SECOND)
    assert (attempt.session.outcome, (player.x, player.y)) == (Outcome.DIED, start)


def walk(bot, attempt, ticks):
    run = attempt.session.run
    for _ in range(ticks):
        pilot(bot, attempt, run.world.tick + 1)
        yield run.player.x, run.player.y


@pytest.mark.parametrize(("skill", "reaction"), [(Skill.EXPERT, 5), (Skill.REGULAR, 7)])
def test_it_avoids_a_mark_laid_on_its_way_once_it_has_noticed_it(skill, reaction):
    unwarned = list(walk(*started(skill=skill)[:2], 40))
    bot, attempt, run = started(skill=skill)
    mark = Hazard(run.world.new_id(), HazardKind.BLAST, *unwarned[-1])
    mark.radius = 3 * CELL
    spawn(run, 0)
    lay(run.world, mark, run.world.monsters[-1], 40, 1000)
    warned = list(walk(bot, attempt, 40))
    assert warned[:reaction] == unwarned[:reaction]
    assert warned[-1] != unwarned[-1]
    assert run.player.life == run.build.stats.max_life


def test_it_fetches_food_when_it_is_hurt():
    bot, attempt, run = started()
    run.player.life = 2000
    spill(run, DropKind.CHICKEN, run.player.x + 6 * CELL, run.player.y)
    pilot(bot, attempt, run.world.tick + 3 * SECOND)
    assert run.player.life == 3000


@pytest.mark.parametrize("position", [(0, 0), (150, -90), (-200, 40)])
def test_with_a_full_pool_it_finds_a_portal_past_whatever_is_in_the_way(position):
    shortcut = Shortcut(position=position, build={Gear.BONUS_LIFE: 20})
    bot, attempt, run = started(Setup(shortcut=shortcut))
    run.sacrifices = 100
    while not run.has_boss() and run.world.tick < 70 * SECOND:
        pilot(bot, attempt, run.world.tick + SECOND)
    assert run.has_boss()


def answer_to(gears, preset="as_shipped", bans=0, rerolls=0):
    bot, attempt, run = started(preset=preset)
    offer = Offer(Origin.LEVEL, Rarity.COMMON)
    offer.options = [Option(g, Rarity.COMMON, 1, 0, run.tables.passives[g].base) for g in gears]
    offer.bans, offer.rerolls = bans, rerolls
    run.build.offers.append(offer)
    return bot.choose(attempt.session)


def test_it_takes_only_what_works_under_the_rules():
    gears = [Gear.CRITICAL, Gear.LUCK, Gear.SHADOW_JUMP]
    assert answer_to(gears) == "take:1"
    assert answer_to(gears, "as_designed") == "take:0"


def test_it_spends_tokens_on_a_worthless_screen():
    gears = [Gear.SHADOW_JUMP, Gear.DODGE, Gear.CHRONOMANCER_TOKEN]
    assert answer_to(gears, bans=1, rerolls=1) == "ban:1"
    assert answer_to(gears, rerolls=1) == "reroll"
    assert answer_to(gears) == "take:2"

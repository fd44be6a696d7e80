"""Makes a run ready for the engine, with any head start that a designer asked for."""

from runtime.engine.numbers.rng import stream
from runtime.engine.space.navigation import Navigator
from runtime.engine.tick.players import add_player
from runtime.engine.world import World
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.modes.dungeon.armoury import engine_rules
from runtime.modes.survivors.bosses import BossForge
from runtime.modes.survivors.play.bestiary import Bestiary
from runtime.modes.survivors.play.player.hero import equip, grant_build
from runtime.modes.survivors.play.run import FINAL_WORLD, Run
from runtime.modes.survivors.play.session import SurvivorsSession
from runtime.modes.survivors.play.stages import Atlas, arrive, lay_ground
from runtime.modes.survivors.play.visits.sites import Sites
from runtime.modes.survivors.replay import Setting
from runtime.modes.survivors.tables import tables_for
from runtime.modes.survivors.vocabulary import Mode


def stage_run(setting: Setting, seed: int) -> SurvivorsSession:
    setup, shortcut = setting.setup, setting.setup.shortcut
    tables = tables_for(setting.rules, setup.difficulty)
    atlas = Atlas(seed, tables, setting.structures, setting.bosses.final.arena)
    bestiary = Bestiary(tables, BossForge(setting.bosses, setting.rules, tables))
    number = FINAL_WORLD if shortcut.boss else shortcut.world
    terrain = atlas.terrain(shortcut.stage, number)
    rules = engine_rules(standard_ruleset())
    world = World(Navigator(terrain), rules, bestiary.specs, stream(seed, "world"))
    world.is_open_country, world.blows = True, []
    add_player(world, bestiary.specs[0], 0, 0, 0)

    run = Run(world, tables, bestiary, seed, setup.mode is Mode.ENDLESS)
    run.sites = Sites()
    run.stage, run.world_number = shortcut.stage, number
    run.starts_at = tables.countdown
    run.final_echoes = setting.bosses.final.echoes
    run.tributes, run.wave = shortcut.tributes, shortcut.wave
    run.time = shortcut.wave * tables.waves.level_every if shortcut.wave > 1 else 0
    lay_ground(run, terrain)
    # A boss that is there from the start waits for the countdown too.
    world.tick = run.starts_at
    arrive(run, *(shortcut.position or (0, 0)))
    world.tick = 0
    equip(run, setup.calling, setup.upgrades)
    grant_build(run, shortcut.build)
    run.player.life = run.build.stats.max_life
    return SurvivorsSession(run, atlas)

"""Going from world to world: three with portals, then the final arena or the first again."""

from typing import Final

from runtime.engine.numbers.angles import QUARTER_TURN
from runtime.engine.numbers.units import centre_of
from runtime.engine.space.navigation import Navigator
from runtime.levels.arena import Arena
from runtime.modes.survivors.figures import Tables
from runtime.modes.survivors.play.bosses import raise_final_boss
from runtime.modes.survivors.play.drops import collect
from runtime.modes.survivors.play.run import FINAL_WORLD, Run
from runtime.modes.survivors.play.visits.sites import Sites
from runtime.modes.survivors.play.waves import open_spot
from runtime.modes.survivors.vocabulary import DropKind
from runtime.modes.survivors.worlds.footprints import StructureSet
from runtime.modes.survivors.worlds.layout import Layout
from runtime.modes.survivors.worlds.terrain import EndlessTerrain

_FACING_NORTH: Final = 3 * QUARTER_TURN


class Atlas:
    """All the worlds of a seed."""

    def __init__(self, seed: int, tables: Tables, structures: StructureSet, arena: Arena) -> None:
        self._seed = seed
        self._tables = tables
        self._structures = structures
        self._arena = arena

    def terrain(self, stage: int, world: int) -> EndlessTerrain:
        return EndlessTerrain(
            Layout(self._seed, stage, world, self._tables, self._structures, self._arena)
        )


def lay_ground(run: Run, terrain: EndlessTerrain) -> None:
    run.terrain, run.layout = terrain, terrain.layout
    run.world.terrain, run.world.navigator = terrain, Navigator(terrain)


def next_world(world: int, is_endless: bool) -> int:
    return 1 if is_endless and world >= FINAL_WORLD - 1 else world + 1


def leave(run: Run, atlas: Atlas) -> None:
    """What was flying to the player still arrives. All else stays behind."""
    world = run.world
    world.monsters, world.hazards, world.shots, run.ghosts = [], [], [], []
    collect(run, [drop for drop in run.drops if drop.flown and drop.kind is not DropKind.POWDER])
    run.drops = []
    run.leaves_at = run.world_time = run.sacrifices = run.frozen_until = 0
    run.stage += 1
    run.world_number = next_world(run.world_number, run.is_endless)
    lay_ground(run, atlas.terrain(run.stage, run.world_number))
    run.sites = Sites()
    run.build.arrows = []
    arrive(run, 0, 0)


def arrive(run: Run, across: int, down: int) -> None:
    """Sets the player down, so many cells from the world's spawn."""
    player = run.player
    spawn_x, spawn_y = run.layout.spawn
    player.x, player.y = open_spot(run, centre_of(spawn_x + across), centre_of(spawn_y + down))
    player.trail_x, player.trail_y, player.vx, player.vy = player.x, player.y, 0, 0
    run.course = -1
    if run.world_number == FINAL_WORLD:
        player.facing = _FACING_NORTH
        raise_final_boss(run)

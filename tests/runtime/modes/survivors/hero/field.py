"""A run with nothing in it but what a test puts there, and no waves."""

from runtime.engine.controls import IDLE, PRIMARY
from runtime.engine.numbers.units import CELL, CELL_SHIFT, MILLI
from runtime.engine.tick.monsters import add_monster
from runtime.modes.survivors.attempt import SurvivorsAttempt
from runtime.modes.survivors.play.bestiary import SLIME
from runtime.modes.survivors.play.notices import Notice
from runtime.modes.survivors.play.player.hero import advance_hero
from runtime.modes.survivors.play.player.rewards import grant
from runtime.modes.survivors.play.player.wounds import tend
from runtime.modes.survivors.play.visits.places import advance_places
from runtime.modes.survivors.play.visits.sites import Sites
from runtime.modes.survivors.readouts import notice_text
from runtime.modes.survivors.rules import survivors_rules
from runtime.modes.survivors.setup import Setup
from runtime.modes.survivors.vocabulary import Calling, Rarity
from runtime.modes.survivors.worlds.sites import Site


class Field:
    def __init__(self, calling=Calling.REAPER, upgrades=None, seed=1, **switches):
        rules = survivors_rules()
        rules = rules.model_copy(update={"switches": rules.switches.model_copy(update=switches)})
        setup = Setup(calling=calling, upgrades=upgrades or {})
        self.session = SurvivorsAttempt(setup, rules, seed=seed).session
        run = self.run = self.session.run
        self.world, self.player, self.build = run.world, run.player, run.build
        self.stats = run.build.stats
        self.events = []
        self.world.tick = run.starts_at
        for row in range(-3, 4):
            for column in range(-3, 4):
                run.layout.sites_in_chunk(column, row).clear()

    def tick(self, count=1, controls=IDLE):
        for _ in range(count):
            self.world.tick += 1
            self.world.events = []
            advance_hero(self.run, controls)
            advance_places(self.run, controls)
            tend(self.run)
            self.events += self.world.events

    def use(self):
        """Presses and lets go. Gives what the player is told."""
        self.events = []
        self.tick(controls=PRIMARY)
        self.tick()
        return self.told()

    def told(self):
        return [text for event in self.events if (text := notice_text(event))]

    def news(self):
        return [event.news for event in self.events if isinstance(event, Notice)]

    def give(self, gear, rarity=Rarity.COMMON, times=1, from_chest=False):
        for _ in range(times):
            grant(self.run, gear, rarity, from_chest)

    def disarm(self):
        self.build.weapons[0].ready = 10**9

    def dummy(self, across, down=0, life=1000):
        """An enemy that stands still."""
        x, y = self.player.x + int(across * CELL), self.player.y + int(down * CELL)
        monster = add_monster(self.world, self.run.bestiary.spec(SLIME, 1), x, y)
        monster.life = life * MILLI
        return monster

    def place(self, kind, across=1, down=0, prize=None):
        x, y = (self.player.x >> CELL_SHIFT) + across, (self.player.y >> CELL_SHIFT) + down
        site = Site(kind, x, y, prize)
        self.run.layout.sites_in_chunk(x >> 4, y >> 4).append(site)
        self.run.sites.unpack(iter(self.run.sites.pack()))
        return site

    def renew(self):
        """Every site is whole again."""
        self.run.sites = Sites()

    def dropped(self, kind):
        return sum(drop.value for drop in self.run.drops if drop.kind is kind)


def lost(dummy):
    return 1000 * MILLI - dummy.life


def is_near(count, draws, share):
    """Within four standard deviations."""
    return abs(count - draws * share) <= 4 * (draws * share * (1 - share)) ** 0.5

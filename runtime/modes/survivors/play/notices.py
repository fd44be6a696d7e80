"""What happened to the player, as events that `readouts.py` puts in words."""

from enum import Enum

from runtime.engine.events import Event, EventKind
from runtime.engine.world import NO_SOURCE
from runtime.modes.survivors.play.run import Run
from runtime.modes.survivors.vocabulary import Gear, Prize, Rarity


class News(Enum):
    """A note says what a notice's `amount` is."""

    LEVEL = "level"
    """The level reached."""
    GEAR = "gear"
    """What a passive gained, or a weapon's level."""
    BANNED = "banned"
    SECOND_WIND = "second_wind"
    """The lives left."""
    PAID = "paid"
    """Emeralds."""
    SHRINE_SILENT = "shrine_silent"
    SHRINE_GONE = "shrine_gone"
    HOURGLASS_BEGUN = "hourglass_begun"
    HOURGLASS_TIER = "hourglass_tier"
    HOURGLASS_LEFT = "hourglass_left"
    """The seconds that the first tier still needed."""
    SUMMONED = "summoned"
    VASE = "vase"
    BLED = "bled"
    """Shards."""
    MAGNET = "magnet"
    TIME_STOP = "time_stop"
    PRIZE = "prize"
    """Echoes, experience, or the lives or tributes now held."""
    ARCANE_AREA = "arcane_area"
    ARCANE_TEMPO = "arcane_tempo"
    ARCANE_CRITICAL = "arcane_critical"
    """The bonus, out of CERTAIN."""
    # Refusals.
    BOSS_ALIVE = "boss_alive"
    TOO_POOR = "too_poor"
    """The emeralds missing."""
    TOO_FEW_SACRIFICES = "too_few_sacrifices"
    """The kills missing."""
    PORTAL_SPENT = "portal_spent"
    TOO_WEAK = "too_weak"
    NOTHING_TO_GIVE = "nothing_to_give"


class Notice(Event):
    def __init__(self, news: News, x: int, y: int, unit: int, amount: int) -> None:
        super().__init__(EventKind.NOTICE, x, y, unit, amount, NO_SOURCE, news.value)
        self.news = news
        self.gear: Gear | None = None
        self.rarity: Rarity | None = None
        self.prize: Prize | None = None


def tell(run: Run, news: News, amount: int = 0) -> Notice:
    player = run.player
    notice = Notice(news, player.x, player.y, player.id, amount)
    run.world.events.append(notice)
    return notice

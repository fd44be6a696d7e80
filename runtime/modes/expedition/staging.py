"""Makes a rewarded room's terms ready for the engine."""

from dataclasses import replace

from runtime.engine.numbers.units import MILLI, length, milli, ticks
from runtime.levels.expedition import Bounty, Factors, ReservedRules, Terms
from runtime.modes.dungeon.session import Stage
from runtime.modes.expedition.loot import LootType
from runtime.modes.expedition.session import BountySpec, DropSpec, RewardedSession, Stakes


def rewarded_session(stage: Stage, seed: int, round: int, terms: Terms) -> RewardedSession:
    rules, drops = terms.rules, terms.rules.drops
    stakes = Stakes(
        humans=[seat.human for seat in terms.seats],
        lives=[milli(seat.life) for seat in terms.seats],
        support_radius=length(rules.support.radius),
        support_shield=milli(rules.support.shield),
        reach=length(drops.reach),
        drop_lifetime=ticks(drops.lifetime),
        most_monsters=drops.most_monsters,
        most_children=drops.most_children,
        most_bosses=drops.most_bosses,
        monster=_bounty(drops.monster, round),
        boss=_bounty(drops.boss, round),
        reserved_lifetime=ticks(rules.reserved.lifetime),
        reserved=list(reserved_rewards(rules.reserved, round, terms.factors).items()),
    )
    stage = replace(stage, time_limit=ticks(rules.time_limit), needs_exit=True)
    return RewardedSession(stage, seed, stakes)


def reserved_rewards(rules: ReservedRules, round: int, factors: Factors) -> dict[LootType, int]:
    """What each living player finds at the end of a round."""
    return {
        LootType.EXPERIENCE: rules.experience.at(round) * milli(factors.experience) // MILLI,
        LootType.COINS: rules.coins.at(round) * milli(factors.coins) // MILLI,
        LootType.GEMS: rules.gems.at(round) * milli(factors.gems) // MILLI,
    }


def _bounty(bounty: Bounty, round: int) -> BountySpec:
    yields = (
        (LootType.COINS, bounty.coins),
        (LootType.GEMS, bounty.gems),
        (LootType.RECRUITS, bounty.recruits),
        (None, bounty.resources),
    )
    drops = [DropSpec(type, milli(each.chance), each.amount) for type, each in yields]
    drops.append(DropSpec(LootType.ITEM, milli(bounty.item), 1))
    return BountySpec(bounty.experience * round, drops)

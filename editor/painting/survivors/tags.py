"""What a run is marked with: who plays it, and whether it can be ranked."""

from runtime.i18n import tr
from runtime.levels.hashing import canonical
from runtime.modes.survivors.bosses import Bosses, cast_of
from runtime.modes.survivors.replay import Setting
from runtime.modes.survivors.rules import SurvivorsRules, preset_of


def alterations(rules: SurvivorsRules, bosses: Bosses) -> list[str]:
    """What, besides a shortcut, will keep a run off the leaderboards."""
    found = []
    if preset_of(rules) is None:
        found.append(tr("Unranked, since these rules are neither of the two presets."))
    is_chosen = bosses.portal or bosses.final  # Or else the game's own need not be read.
    if is_chosen and canonical(cast_of(bosses, rules)) != canonical(cast_of(None, rules)):
        found.append(tr("Unranked, since a boss is not the game's own."))
    return found


def run_tags(setting: Setting, by_bot: bool) -> tuple[str, ...]:
    met = Bosses.model_construct(portal=setting.bosses.portal, final=setting.bosses.final)
    is_ranked = setting.setup.is_ranked and not alterations(setting.rules, met)
    return (*([tr("BOT")] if by_bot else []), *([] if is_ranked else [tr("UNRANKED")]))

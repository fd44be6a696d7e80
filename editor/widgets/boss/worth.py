"""What the multiples of a boss with a wave level come to, in the variant that is shown."""

from editor.widgets.boss.state import BossState
from runtime.i18n import tr
from runtime.levels.edit.boss import is_attack, is_minion
from runtime.levels.fields import KeyPath, plain_number


def worth(state: BossState, path: KeyPath) -> str:
    """Of an attack, a minion type or the boss itself. Empty with no wave level."""
    wave = state.variant.wave or state.boss.wave
    [monster] = state.room.monsters.values()
    if wave is None or monster.fight is None:
        return ""
    if is_attack(path):
        attack = monster.fight.phases[int(path[1])].attacks[int(path[3])]
        return tr(
            "Damage is a multiple. At wave level {wave} it comes to {damage}.",
            wave=wave,
            damage=plain_number(attack.damage),
        )
    if is_minion(path):
        stats = monster.fight.monsters[str(path[1])].stats
        return tr(
            "Life and attack are multiples. At wave level {wave} they come to {life} and {attack}.",
            wave=wave,
            life=plain_number(stats.life),
            attack=plain_number(stats.attack),
        )
    return tr(
        "Life is a multiple. At wave level {wave} it comes to {life}.",
        wave=wave,
        life=plain_number(monster.stats.life),
    )

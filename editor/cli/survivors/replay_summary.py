"""What `info` says of a Survivors run's replay."""

from editor.cli.support import output
from runtime.engine.numbers.units import clock
from runtime.engine.replay import Replay
from runtime.i18n import tr
from runtime.modes.survivors.replay import SurvivorsReplay
from runtime.modes.survivors.wording import title_of


def describe_run(replay: Replay, name: str) -> None:
    assert isinstance(replay, SurvivorsReplay)
    setting, setup = replay.setting, replay.setting.setup
    bosses = [setting.bosses.portal.name, setting.bosses.final.name]
    bulk = {"round", "loadouts", "choices", "checkpoints", "inputs", "setting"}
    output.answer(
        {
            **replay.model_dump(mode="json", exclude=bulk),
            "name": name,
            "party": replay.party,
            "setup": setup.model_dump(mode="json"),
            "structures": len(setting.structures.footprints),
            "bosses": bosses,
        }
    )
    output.facts(
        [
            (tr("Replay"), name),
            (tr("Mode"), f"{replay.mode} ({title_of(setup.mode)})"),
            (tr("Difficulty"), title_of(setup.difficulty)),
            (tr("Class"), title_of(setup.calling)),
            (
                tr("Declared pilot"),
                f"{replay.pilot} ({replay.bot})" if replay.bot else replay.pilot,
            ),
            (tr("Declared outcome"), replay.outcome),
            (tr("Duration"), clock(replay.ticks)),
            (tr("Seed"), replay.seed),
            (tr("Designer's shortcut"), tr("no") if setup.is_ranked else tr("yes")),
            (tr("Structures"), len(setting.structures.footprints)),
            (tr("Bosses"), ", ".join(bosses)),
            (tr("Ruleset hash"), replay.ruleset_hash),
        ]
    )

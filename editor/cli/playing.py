"""`play` and `verify`: runs without the window."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import (
    LevelFile,
    RarityOption,
    RoundOption,
    RulesetOption,
    TributesOption,
    WaveOption,
    chosen_ruleset,
    chosen_variant,
    refuse_overwriting,
)
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.errors import InputError
from runtime.i18n import mark, tr
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_PARTY, MAX_SEED

if TYPE_CHECKING:
    from runtime.modes.dungeon.proof import Verdict

app = typer.Typer()

_ENDINGS = {
    Outcome.CLEARED: mark("The {bot} bot cleared the room in {time} ({ticks} ticks)."),
    Outcome.DIED: mark("The {bot} bot died at {time} ({ticks} ticks)."),
    Outcome.TIMEOUT: mark("The {bot} bot ran out of time at {time} ({ticks} ticks)."),
}
_KILL = mark("Time to kill for a party of {party} ({bot}): {time} ({ticks} ticks).")


@app.command("play", help=tr("Let a bot play a room or a boss. Exits 1 unless it is cleared."))
def play(
    file: LevelFile,
    bot: Annotated[
        Skill, typer.Option(metavar="SKILL", case_sensitive=False, help=", ".join(Skill))
    ] = Skill.REGULAR,
    seed: Annotated[
        int, typer.Option(metavar="N", help=tr("The same seed gives the same run."))
    ] = 0,
    round: RoundOption = None,
    party: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_PARTY, help=tr("How many bots play."))
    ] = 1,
    record: Annotated[
        Path | None, typer.Option(metavar="OUT", readable=False, help=tr("Save the replay here."))
    ] = None,
    ruleset: RulesetOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.support.opening import open_playable
    from runtime.formats.replay_json import save_replay
    from runtime.modes.dungeon import attempt

    if abs(seed) > MAX_SEED:
        raise InputError(tr("the seed is beyond the limit of {limit}", limit=MAX_SEED))
    room, rules = (
        open_playable(file, chosen_variant(wave, tributes, rarity)),
        chosen_ruleset(ruleset),
    )
    if record is not None:
        refuse_overwriting(record, file, ruleset)
        refuse_unless_replay(record)
    try:
        replay = attempt.play(room, bot, seed=seed, round=round, party=party, ruleset=rules)
    except InputError as error:
        raise InputError(error.cause, str(file), 1) from error
    if record is not None:
        save_replay(replay, record)

    cleared = replay.outcome is Outcome.CLEARED
    is_kill = cleared and not room.needs_exit
    kill = {"time_to_kill": replay.ticks / TICKS_PER_SECOND if cleared else None}
    output.answer(
        {
            **({} if room.needs_exit else kill),
            "outcome": replay.outcome,
            "ticks": replay.ticks,
            "bot": bot,
            "seed": seed,
            "round": replay.round,
            "party": party,
            "state_hash": replay.checkpoints[-1][1],
        }
    )
    template = _KILL if is_kill else _ENDINGS[replay.outcome]
    ending = tr(template, bot=bot, party=party, time=clock(replay.ticks), ticks=replay.ticks)
    output.say(ending, "green" if cleared else "red")
    if record is not None:
        output.say(tr("Wrote {file}.", file=record))
    raise typer.Exit(output.YES if cleared else output.NO)


def refuse_unless_replay(path: Path) -> None:
    """A slip of the shell's completion must not cost a room or a ruleset."""
    from runtime.formats.text.source import Source

    try:
        kind = Source.read(path).kind if path.is_file() else "replay"
    except (InputError, OSError):
        return
    if kind != "replay":
        raise InputError(tr("this file is not a replay; choose another name"), str(path))


@app.command(
    "verify",
    help=tr(
        "Play a replay again. Exits 1 unless it is a proof of the room. The replay of a "
        "Survivors run is given alone, and has to play as it was recorded."
    ),
)
def verify(
    file: LevelFile,
    replay: Annotated[
        Path | None, typer.Argument(metavar="REPLAY", readable=False, help=tr("A replay file."))
    ] = None,
    ruleset: RulesetOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.support.opening import open_playable
    from runtime.formats.replay_json import load_replay
    from runtime.modes.dungeon import proof

    if replay is None:
        verdict = _verify_run(file)
    else:
        verdict = proof.verify(
            open_playable(file, chosen_variant(wave, tributes, rarity)),
            load_replay(replay),
            chosen_ruleset(ruleset),
        )
    output.answer({"valid": verdict.valid, "reason": verdict.reason, "ticks": verdict.ticks})
    if verdict.valid:
        output.say(tr("Valid. {reason}", reason=verdict.reason), "green")
    else:
        output.say(tr("Not valid. {reason}", reason=verdict.reason), "red")
        raise typer.Exit(output.NO)


def _verify_run(file: Path) -> "Verdict":
    from runtime.engine.replay import SURVIVORS
    from runtime.formats.replay_json import replay_from
    from runtime.formats.text.source import Source
    from runtime.modes.survivors.verify import verify_run

    source = Source.read(file)
    replay = replay_from(source) if source.kind == "replay" else None
    if replay is None or replay.mode != SURVIVORS:
        cause = tr("give a room and its replay, or the replay of a Survivors run alone")
        raise InputError(cause, str(file))
    return verify_run(replay)

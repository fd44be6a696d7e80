"""`rate` and `gif`: what bots make of a room, and a replay as an animation."""

from __future__ import annotations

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
from editor.cli.support.qt_libraries import importing_qt
from editor.cli.support.working import JobsOption, chosen_workers, progress_bar
from runtime.analysis.rating import report
from runtime.analysis.rating.rate import USUAL_RUNS, climb
from runtime.analysis.rating.rate import rate as rate_room
from runtime.analysis.rating.results import (
    CAVEAT,
    SKILL_TITLES,
    VERDICT_TITLES,
    Ladder,
    Rating,
    Verdict,
    describe_thresholds,
)
from runtime.engine.numbers.units import TICKS_PER_SECOND, clock
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.limits import MAX_PARTY, MAX_ROUND, MAX_RUNS, MAX_SEED

if TYPE_CHECKING:
    from runtime.analysis.rating.safe_spots import SafeSpot
    from runtime.levels.room import Room

app = typer.Typer()

_STYLES = {Verdict.TOO_EASY: "yellow", Verdict.FAIR: "green", Verdict.TOO_HARD: "red"}


@app.command(
    "rate", help=tr("Let bots play a room or a boss many times, and say how hard they find it.")
)
def rate(
    file: LevelFile,
    runs: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=MAX_RUNS, help=tr("Runs in all, shared among three skills.")
        ),
    ] = USUAL_RUNS,
    round: RoundOption = None,
    seed: Annotated[
        int, typer.Option(metavar="N", help=tr("The same seed gives the same figures."))
    ] = 0,
    jobs: JobsOption = None,
    party: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_PARTY, help=tr("How many bots play."))
    ] = 1,
    rounds: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=MAX_ROUND,
            help=tr("Also give the clear rates of rounds 1 to N."),
        ),
    ] = None,
    evidence: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER", readable=False, help=tr("Save the replay of each safe spot here.")
        ),
    ] = None,
    ruleset: RulesetOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.support.opening import open_playable
    from editor.folders import make_folder

    if abs(seed) > MAX_SEED:
        raise InputError(tr("the seed is beyond the limit of {limit}", limit=MAX_SEED))
    if runs * (rounds or 1) > MAX_RUNS:
        raise InputError(tr("--runs times --rounds is beyond the limit of {limit}", limit=MAX_RUNS))
    room, rules = (
        open_playable(file, chosen_variant(wave, tributes, rarity)),
        chosen_ruleset(ruleset),
    )
    if evidence is not None:
        make_folder(evidence)
    ladder = None
    with chosen_workers(jobs) as workers:
        try:
            with progress_bar(tr("Playing")) as progress:
                rating = rate_room(
                    room,
                    runs=runs,
                    round=round,
                    party=party,
                    seed=seed,
                    ruleset=rules,
                    workers=workers,
                    progress=progress,
                )
        except InputError as error:
            raise InputError(error.cause, str(file), 1) from error
        if rounds:
            with progress_bar(tr("Playing each round")) as progress:
                ladder = climb(
                    room,
                    range(1, rounds + 1),
                    runs=runs,
                    party=party,
                    seed=seed,
                    ruleset=rules,
                    workers=workers,
                    progress=progress,
                )

    answer = report.rating_data(rating) | (report.ladder_data(ladder) if ladder else {})
    if not room.needs_exit:
        answer["time_to_kill"] = {
            skill: result.clear_ticks / TICKS_PER_SECOND if result.clear_ticks else None
            for skill, result in rating.skills.items()
        }
    written = []
    if evidence is not None and rating.exploits:
        written = [_save_evidence(spot, evidence) for spot in rating.exploits.safe_spots]
        answer["evidence"] = written
    output.answer(answer)
    _tell(room, rating, ladder)
    if evidence is not None:
        output.say(tr("Replays written to {folder}: {count}.", folder=evidence, count=len(written)))


def _save_evidence(spot: SafeSpot, folder: Path) -> dict[str, object]:
    from runtime.formats.replay_json import save_replay

    x, y = spot.cell
    path = folder / f"group-{spot.group + 1}-at-{x}-{y}.replay.json"
    save_replay(spot.evidence, path)
    return {"group": spot.group + 1, "at": [x, y], "file": str(path)}


def _tell(room: Room, rating: Rating, ladder: Ladder | None) -> None:
    title = tr(VERDICT_TITLES[rating.verdict])
    verdict = tr("{verdict}. {reason}", verdict=title, reason=rating.reason)
    output.say(verdict, _STYLES[rating.verdict])
    output.say(describe_thresholds(rating.thresholds), "dim")
    output.say()
    time = tr("Time (limit {limit})", limit=clock(rating.time_limit))
    time = time if room.needs_exit else tr("Time to kill")
    output.table(
        [tr("Bot"), tr("Runs"), tr("Clear rate"), tr("95% interval"), time],
        (
            [
                tr(SKILL_TITLES[skill]),
                len(result.runs),
                report.percent(result.clear_rate),
                " – ".join(map(report.percent, result.interval)),
                clock(result.clear_ticks) if result.clear_ticks else "-",
            ]
            for skill, result in rating.skills.items()
        ),
    )
    output.say()
    output.say(
        tr(
            "Difficulty {difficulty} of 100, at round {round}, for a party of {party}.",
            difficulty=round(rating.difficulty),
            round=rating.round,
            party=rating.party,
        )
    )
    lines = report.exploit_lines(room, rating.exploits) if rating.exploits else []
    for line in lines:
        output.say(line.text, "yellow")
    if not lines:
        output.say(tr("The bots found no safe spot, stuck monster or endless children."))
    if ladder is not None:
        output.say()
        output.table(
            [tr("Round"), *(tr(title) for title in SKILL_TITLES.values())],
            (
                [number, *(report.percent(result.clear_rate) for result in skills.values())]
                for number, skills in ladder.rounds.items()
            ),
        )
        output.say(report.describe_wall(ladder))
    output.say()
    output.say(tr(CAVEAT), "dim")


@app.command("gif", help=tr("Turn a replay into an animated GIF."))
def gif(
    file: LevelFile,
    replay: Annotated[
        Path, typer.Argument(metavar="REPLAY", readable=False, help=tr("A replay file."))
    ],
    out: Annotated[Path, typer.Argument(metavar="OUT.gif", readable=False)],
    width: Annotated[
        int, typer.Option(metavar="PIXELS", min=160, max=1920, help=tr("The width of the image."))
    ] = 640,
    ruleset: RulesetOption = None,
    wave: WaveOption = None,
    tributes: TributesOption = 0,
    rarity: RarityOption = "",
) -> None:
    from editor.cli.support.opening import open_playable
    from runtime.formats.files import write_atomically
    from runtime.formats.images import read_images
    from runtime.formats.replay_json import load_replay
    from runtime.levels.hashing import gameplay_hash
    from runtime.levels.ruleset import ruleset_hash

    room, run, rules = (
        open_playable(file, chosen_variant(wave, tributes, rarity)),
        load_replay(replay),
        chosen_ruleset(ruleset),
    )
    refuse_overwriting(out, file, replay, ruleset)
    if out.suffix.lower() not in (".gif", ""):
        raise InputError(tr("the image is a GIF, so its name must end in .gif"), str(out))
    if run.gameplay_hash != gameplay_hash(room):
        cause = tr("This replay is of another room, or another version of this one.")
        raise InputError(cause, str(replay), 1)
    if run.ruleset_hash != ruleset_hash(rules):
        output.warn(
            tr("{file}: recorded under other rules, so it may play differently", file=replay)
        )

    with importing_qt():
        from editor.painting.play.gif import replay_gif

    with progress_bar(tr("Drawing")) as progress:
        data = replay_gif(
            room,
            run,
            read_images(room, file.parent),
            rules,
            width=width,
            progress=lambda share: progress(round(100 * share), 100),
        )
    write_atomically(out, data)
    output.answer({"file": str(out), "bytes": len(data)})
    output.say(tr("Wrote {file}.", file=out))

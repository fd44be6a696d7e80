"""`survivors run`: bots play one run, or many for their survival curves."""

from __future__ import annotations

import math
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.playing import refuse_unless_replay
from editor.cli.support import output
from editor.cli.support.options import RulesetOption, refuse_overwriting
from editor.cli.support.working import JobsOption, chosen_workers, progress_bar
from editor.cli.survivors.common import PresetOption, chosen, chosen_rules
from editor.cli.survivors.setting import chosen_shortcut, chosen_structures, chosen_upgrades
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import MILLI, TICKS_PER_SECOND, clock
from runtime.errors import InputError
from runtime.i18n import mark, tr
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_REPLAY_TICKS, MAX_RUNS, MAX_SEED, MAX_WAVE, MAX_WORLD
from runtime.modes.survivors.vocabulary import Calling, Difficulty, Mode

if TYPE_CHECKING:
    from runtime.analysis.survivors.runs import Cohort, Plan

app = typer.Typer()

_MINUTE = 60 * TICKS_PER_SECOND
_ENDINGS = {
    Outcome.CLEARED: mark("The {bot} bot won after {ticks} ticks."),
    Outcome.DIED: mark("The {bot} bot died after {ticks} ticks."),
    Outcome.TIMEOUT: mark("The {bot} bot was still alive after {ticks} ticks."),
}
_BARS = " ▁▂▃▄▅▆▇█"
_CURVE_WIDTH = 20


@app.command(
    "run", help=tr("Let a bot play a run, or many. A single Challenge exits 1 unless won.")
)
def run(
    bot: Annotated[str, typer.Option(metavar="SKILL", help=", ".join(Skill))] = Skill.REGULAR,
    seed: Annotated[
        int, typer.Option(metavar="N", help=tr("The same seed gives the same run."))
    ] = 0,
    mode: Annotated[
        str, typer.Option("--mode", metavar="MODE", help=", ".join(Mode))
    ] = Mode.CHALLENGE,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help=tr("One of easy, medium or hard."))
    ] = None,
    calling: Annotated[
        str | None, typer.Option("--class", metavar="NAME", help=", ".join(Calling))
    ] = None,
    upgrades: Annotated[
        str, typer.Option(metavar="LIST", help=tr("none, full, or ranks such as life=2,luck=1."))
    ] = "none",
    preset: PresetOption = None,
    ruleset: RulesetOption = None,
    structures: Annotated[
        list[Path] | None,
        typer.Option(
            metavar="PATH", readable=False, help=tr("Build with this schematic, or a folder's.")
        ),
    ] = None,
    world: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_WORLD, help=tr("Start in this world."))
    ] = 1,
    wave: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_WAVE, help=tr("Start at this wave level."))
    ] = 1,
    boss: Annotated[bool, typer.Option("--boss", help=tr("Start in the final arena."))] = False,
    tributes: Annotated[
        int, typer.Option(metavar="N", min=0, max=3, help=tr("How many tributes a boss gets."))
    ] = 0,
    build: Annotated[
        str, typer.Option(metavar="LIST", help=tr("Start with gear, such as whip=8,luck=2."))
    ] = "",
    minutes: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=1,
            max=MAX_REPLAY_TICKS // _MINUTE,
            help=tr("Stop a run that lasts this long."),
        ),
    ] = 60,
    record: Annotated[
        Path | None, typer.Option(metavar="OUT", readable=False, help=tr("Save the replay here."))
    ] = None,
    runs: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=MAX_RUNS,
            help=tr("Play so many runs for each class and difficulty."),
        ),
    ] = None,
    jobs: JobsOption = None,
) -> None:
    from runtime.analysis.survivors.runs import Plan

    if abs(seed) > MAX_SEED:
        raise InputError(tr("the seed is beyond the limit of {limit}", limit=MAX_SEED))
    if record is not None:
        if runs is not None:
            raise InputError(tr("give --record or --runs, not both"))
        refuse_overwriting(record, ruleset, *structures or [])
        refuse_unless_replay(record)
    callings = tuple(Calling) if runs else (Calling.REAPER,)
    levels = tuple(Difficulty) if runs else (Difficulty.MEDIUM,)
    plan = Plan(
        runs=runs or 1,
        skill=chosen(Skill, "--bot", bot),
        mode=chosen(Mode, "--mode", mode),
        callings=callings if calling is None else (chosen(Calling, "--class", calling),),
        difficulties=(
            levels if difficulty is None else (chosen(Difficulty, "--difficulty", difficulty),)
        ),
        upgrades=chosen_upgrades(upgrades),
        shortcut=chosen_shortcut(world, wave, boss, tributes, build),
        seed=seed,
        most_ticks=minutes * _MINUTE,
        rules=chosen_rules(preset, ruleset),
        structures=chosen_structures(structures or []),
    )
    if boss and plan.mode is Mode.ENDLESS:
        raise InputError(tr("--boss needs a Challenge: an Endless run has no final arena"))
    if runs is None:
        _play_one(plan, record)
    else:
        _play_many(plan, jobs)


def _play_one(plan: Plan, record: Path | None) -> None:
    from runtime.analysis.survivors.runs import result_of
    from runtime.formats.replay_json import save_replay
    from runtime.modes.survivors.wording import title_of

    (calling,), (difficulty,) = plan.callings, plan.difficulties
    attempt = plan.play(calling, difficulty, plan.seed)
    result, weapons = result_of(attempt), attempt.session.run.build.weapons
    survived = attempt.summary().ticks
    if record is not None:
        save_replay(attempt.replay(plan.skill), record)
    output.answer(
        {
            **asdict(result),
            **_about(plan),
            "ticks_survived": survived,
            "class": calling,
            "difficulty": difficulty,
            "weapons": [
                {"id": w.gear, "level": w.level, "damage": w.dealt / MILLI, "kills": w.kills}
                for w in weapons
            ],
            "state_hash": attempt.session.state_hash(),
        }
    )
    is_lost = plan.mode is Mode.CHALLENGE and result.outcome is not Outcome.CLEARED
    ending = tr(_ENDINGS[result.outcome], bot=plan.skill, ticks=result.ticks)
    output.say(ending, "red" if is_lost else "green")
    output.say()
    titles = [tr("Time survived"), tr("World"), tr("Wave"), tr("Level"), tr("Kills")]
    figures = [clock(survived), result.world, result.wave, result.level, result.kills]
    output.facts(zip(titles, figures, strict=True))
    output.say()
    output.table(
        [tr("Weapon"), tr("Level"), tr("Damage"), tr("Kills")],
        ([title_of(w.gear), w.level, round(w.dealt / MILLI), w.kills] for w in weapons),
    )
    if record is not None:
        output.say(tr("Wrote {file}.", file=record))
    raise typer.Exit(output.NO if is_lost else output.YES)


def _play_many(plan: Plan, jobs: int | None) -> None:
    from runtime.analysis.survivors.runs import CAVEAT, many_runs
    from runtime.modes.survivors.wording import title_of

    with chosen_workers(jobs) as workers, progress_bar(tr("Playing")) as progress:
        cohorts = many_runs(plan, progress, workers=workers).cohorts
    output.answer(
        {
            **_about(plan),
            "runs": plan.runs * len(cohorts),
            "cohorts": [_cohort_data(cohort) for cohort in cohorts],
        }
    )
    longest = max(run.ticks for cohort in cohorts for run in cohort.runs)
    headers = [tr("Difficulty"), tr("Class"), tr("Runs won"), tr("Median time"), tr("Wave")]
    output.table(
        [*headers, tr("Not lost, until {time}", time=clock(longest))],
        (
            [
                *[title_of(cohort.difficulty), title_of(cohort.calling)],
                *[f"{cohort.win_rate:.0%}", clock(cohort.median_ticks), f"{cohort.mean_wave:.1f}"],
                _sparkline(cohort, longest),
            ]
            for cohort in cohorts
        ),
    )
    output.say()
    output.say(tr(CAVEAT), "dim")


def _about(plan: Plan) -> dict[str, object]:
    return {"pilot": "bot", "bot": plan.skill, "seed": plan.seed, "mode": plan.mode}


def _cohort_data(cohort: Cohort) -> dict[str, object]:
    return {
        "class": cohort.calling,
        "difficulty": cohort.difficulty,
        "win_rate": cohort.win_rate,
        "median_ticks": cohort.median_ticks,
        "curve": cohort.curve,
        "runs": [asdict(run) for run in cohort.runs],
    }


def _sparkline(cohort: Cohort, longest: int) -> str:
    shares = (cohort.surviving(longest * n // (_CURVE_WIDTH - 1)) for n in range(_CURVE_WIDTH))
    return "".join(_BARS[math.ceil(share * (len(_BARS) - 1))] for share in shares)

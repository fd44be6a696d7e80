"""`dungeon`: bots on rewarded runs over a pool, for whoever balances it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from editor.cli.support import output
from editor.cli.support.options import is_folder
from editor.cli.support.working import JobsOption, chosen_workers, progress_bar
from runtime.analysis import balance as balancing
from runtime.analysis.balance import Balance, BotRun
from runtime.engine.bots import Skill
from runtime.engine.numbers.units import clock
from runtime.errors import InputError
from runtime.formats.ruleset_yaml import standard_ruleset
from runtime.i18n import mark, tr, trn
from runtime.items.holdings import CURRENCY_TITLES, Currency
from runtime.items.inventory import Refusal
from runtime.levels.ruleset import Ruleset
from runtime.levels.vocabulary import Outcome
from runtime.limits import MAX_PARTY, MAX_RUNS
from runtime.modes.expedition.portal import RESOURCES
from runtime.modes.expedition.rules import ExpeditionRules
from runtime.modes.expedition.run import PoolRoom, RoomResult, why_not_draw

app = typer.Typer(help=tr("Let bots play rewarded runs over the approved rooms."))

_Rooms = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="ROOM", readable=False, help=tr("Draw from these rooms, not from a queue.")
    ),
]
_At = Annotated[
    str | None,
    typer.Option("--at", metavar="PLACE", help=tr("The queue's SQLite file, if not your own.")),
]
_Skill = Annotated[
    Skill, typer.Option(metavar="SKILL", case_sensitive=False, help=", ".join(Skill))
]
_Party = Annotated[
    int, typer.Option(metavar="N", min=1, max=MAX_PARTY, help=tr("How many bots play."))
]
_Seed = Annotated[int, typer.Option(metavar="N", help=tr("The same seed gives the same figures."))]
_Rulesets = Annotated[
    list[Path] | None,
    typer.Option(
        "--ruleset",
        metavar="FILE",
        readable=False,
        help=tr("Use these expedition or dungeon rules. Give it twice for both."),
    ),
]

_BAR_WIDTH = 30
_ENDINGS = {
    Outcome.CLEARED: mark("Cleared"),
    Outcome.DIED: mark("Destroyed"),
    Outcome.TIMEOUT: mark("Out of time"),
}
_REWARDS = (Currency.EXPERIENCE, Currency.COINS, Currency.GEMS)


@dataclass(frozen=True)
class _Setting:
    pool: list[PoolRoom]
    rules: ExpeditionRules
    ruleset: Ruleset


@app.command("balance", help=tr("Play many runs: how deep they go, what they pay, what ends them."))
def balance(
    rooms: _Rooms = None,
    at: _At = None,
    runs: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_RUNS, help=tr("How many runs to play."))
    ] = balancing.USUAL_RUNS,
    skill: _Skill = Skill.REGULAR,
    party: _Party = 1,
    seed: _Seed = 0,
    jobs: JobsOption = None,
    ruleset: _Rulesets = None,
) -> None:
    setting = _setting(rooms or [], at, ruleset or [])
    with chosen_workers(jobs) as workers, progress_bar(tr("Playing")) as progress:
        found = balancing.balance(
            setting.pool,
            runs=runs,
            skill=skill,
            party=party,
            seed=seed,
            rules=setting.rules,
            ruleset=setting.ruleset,
            workers=workers,
            progress=progress,
        )
    output.answer(
        {
            "pilot": "bot",
            "skill": skill,
            "party": party,
            "seed": seed,
            "runs": runs,
            "depths": found.depths,
            "mean_depth": found.mean_depth,
            "median_depth": found.median_depth,
            "mean_ticks": found.mean_ticks,
            "rewards": found.rewards,
            "items": found.items,
            "rewards_by_round": {each: found.rewards_by_round(each) for each in Currency},
            "rooms": [{**asdict(toll), "rate": toll.rate} for toll in found.rooms],
            "seeds": [run.seed for run in found.runs],
        }
    )
    for tell in (_tell_depths, _tell_rewards, _tell_rooms):
        tell(found)
        output.say()
    output.say(tr(balancing.CAVEAT), "dim")


@app.command("run", help=tr("Play one run, room by room."))
def run(
    rooms: _Rooms = None,
    at: _At = None,
    bot: _Skill = Skill.REGULAR,
    party: _Party = 1,
    seed: _Seed = 0,
    record: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", readable=False, help=tr("Save each room's replay here.")),
    ] = None,
    ruleset: _Rulesets = None,
) -> None:
    from editor.folders import make_folder
    from runtime.formats.replay_json import REPLAY_SUFFIX, save_replay

    setting = _setting(rooms or [], at, ruleset or [])
    if record is not None:
        make_folder(record)
    results = list(
        balancing.bot_expedition(setting.pool, bot, party, seed, setting.rules, setting.ruleset)
    )
    if record is not None:
        for result in results:
            save_replay(result.replay, record / f"round-{result.round}{REPLAY_SUFFIX}")
    played = BotRun(seed, tuple(map(balancing.visit_of, results)))
    output.answer(
        {
            "pilot": "bot",
            "bot": bot,
            "party": party,
            "seed": seed,
            "outcome": played.visits[-1].outcome,
            "depth": played.depth,
            "ticks": played.ticks,
            "rewards": {each: played.reward(each) for each in Currency},
            "rooms": [_room_data(result) for result in results],
        }
    )
    output.table(
        [tr("Round"), tr("Room"), tr("Outcome"), tr("Time"), *_reward_titles()],
        (
            [
                *[result.round, result.room.name, tr(_ENDINGS[visit.outcome]), clock(visit.ticks)],
                *(visit.rewards.get(each, 0) for each in _REWARDS),
            ]
            for result, visit in zip(results, played.visits, strict=True)
        ),
    )
    output.say()
    output.say(trn("The bots cleared {n} room.", "The bots cleared {n} rooms.", played.depth))
    if record is not None:
        output.say(tr("Replays written to {folder}: {count}.", folder=record, count=len(results)))


def _reward_titles() -> list[str]:
    return [tr(CURRENCY_TITLES[each]) for each in _REWARDS]


def _room_data(result: RoomResult) -> dict[str, object]:
    return {
        "round": result.round,
        "id": result.room.id,
        "revision": result.room.revision,
        "name": result.room.name,
        "outcome": result.outcome,
        "ticks": result.ticks,
        "rewards": dict(result.hauls[0].amounts),
    }


def _setting(files: Sequence[Path], at: str | None, rulesets: Sequence[Path]) -> _Setting:
    if files and at is not None:
        raise InputError(tr("give either rooms or --at, not both"))
    rules, ruleset = _chosen_rules(rulesets)
    pool, usual = (list(_files(files)), standard_ruleset()) if files else _approved(at)
    if reason := why_not_draw(pool):
        raise typer.Exit(output.fail(Refusal(reason), output.NO))
    return _Setting(pool, rules or _own_rules(), ruleset or usual)


def _own_rules() -> ExpeditionRules:
    from editor.profiles.own_rules import own_expedition

    own = own_expedition()
    for fault in own.faults:
        output.warn(fault)
    if own.file:
        output.say(tr("The rules come from {file}.", file=own.file), "dim")
    return own.rules


def _chosen_rules(paths: Sequence[Path]) -> tuple[ExpeditionRules | None, Ruleset | None]:
    from editor.cli.support.opening import open_content

    rules, ruleset = None, None
    for path in paths:
        content = open_content(path)
        if isinstance(content, ExpeditionRules) and rules is None:
            rules = content
        elif isinstance(content, Ruleset) and ruleset is None:
            ruleset = content
        else:
            cause = tr("--ruleset takes one expedition ruleset and one dungeon ruleset at most")
            raise InputError(cause, str(path), 1)
    return rules, ruleset


def _files(paths: Sequence[Path]) -> Iterable[PoolRoom]:
    from editor.cli.support.opening import blaming, open_room
    from runtime.modes.dungeon.staging import stage_room

    for id, path in enumerate(chain.from_iterable(map(_rooms_at, paths)), start=1):
        room = open_room(path)
        with blaming(path):  # Now, while it is known which file cannot be played.
            stage_room(room, standard_ruleset())
        yield PoolRoom(id, 1, room.name, room)


def _rooms_at(path: Path) -> list[Path]:
    from editor.cli.support.folders import candidates

    if not is_folder(path):
        return [path]
    if rooms := list(candidates(path, (".room.yaml", ".room.yml", ".room.json"))):
        return rooms
    raise InputError(tr("the folder holds no file named like 'my.room.yaml'"), str(path))


def _approved(at: str | None) -> tuple[list[PoolRoom], Ruleset]:
    from editor.cli.review.common import Target
    from review.places import NoQueue
    from review.queue import every

    try:
        queue = Target(at).queue()
    except NoQueue:
        if at is not None:
            raise
        return [], standard_ruleset()  # A new user's pool is empty, not broken.
    pool = [
        PoolRoom(each.id, each.revision, each.name, queue.bundle(each.id, each.revision).room())
        for each in every(queue.pool)
    ]
    return pool, queue.ruleset()


def _tell_depths(found: Balance) -> None:
    output.say(
        tr(
            "Bots ({skill}, party of {party}) clear {depth} rooms in a mean run, in {time}.",
            skill=found.skill,
            party=found.party,
            depth=f"{found.mean_depth:.1f}",
            time=clock(found.mean_ticks),
        )
    )
    output.say()
    depths = found.depths
    output.table(
        [tr("Rooms cleared"), tr("Runs"), ""],
        ([depth, runs, _bar(runs, max(depths))] for depth, runs in enumerate(depths)),
    )


def _tell_rewards(found: Balance) -> None:
    columns = [found.rewards_by_round(each) for each in _REWARDS]
    coins, totals = found.rewards_by_round(Currency.COINS), found.rewards
    rows: list[list[object]] = [
        [n + 1, *(round(column[n]) for column in columns), _bar(coins[n], max(coins))]
        for n in range(len(coins))
    ]
    rows.append([tr("Mean run"), *(round(totals[each]) for each in _REWARDS), ""])
    output.table([tr("Round"), *_reward_titles(), ""], rows)
    output.say(
        tr(
            "A mean run also gives each player {items} items, {recruits} recruits "
            "and {resources} units of the portal's resources.",
            items=f"{found.items:.1f}",
            recruits=f"{totals[Currency.RECRUITS]:.1f}",
            resources=round(sum(totals[each] for each in RESOURCES)),
        )
    )


def _tell_rooms(found: Balance) -> None:
    output.table(
        [tr("Id"), tr("Room"), tr("Drawn"), tr("Runs ended"), tr("Per time drawn"), ""],
        (
            [toll.id, toll.name, toll.drawn, toll.ended, f"{toll.rate:.0%}", _bar(toll.rate, 1)]
            for toll in found.rooms
        ),
    )


def _bar(value: float, most: float) -> str:
    return "█" * max(1, round(_BAR_WIDTH * value / most)) if value else ""

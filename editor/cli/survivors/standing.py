"""`survivors upgrades` and `survivors leaderboard`: what is kept between runs."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from editor.cli.playing import refuse_unless_replay
from editor.cli.support import output
from editor.cli.support.options import refuse_overwriting
from editor.cli.survivors.common import chosen
from editor.cli.workshop.common import Player, command
from editor.profiles import open_profiles
from editor.profiles.records import Score
from runtime.engine.numbers.units import clock
from runtime.errors import InputError
from runtime.i18n import tr
from runtime.modes.survivors.vocabulary import Difficulty, Mode, Upgrade
from runtime.modes.survivors.wording import title_of, upgrade_effect

app = typer.Typer()


@command(app, "upgrades", tr("List a profile's upgrades, or buy one. Exits 1 if refused."))
def upgrades(
    player: Player,
    buy: Annotated[
        str | None, typer.Option(metavar="UPGRADE", help=tr("Buy its next rank with soul echoes."))
    ] = None,
) -> None:
    from runtime.modes.survivors.rules import survivors_rules
    from runtime.modes.survivors.upgrades import FULL

    if buy is None:
        legacy = player.store.legacy(player.name)
    else:
        legacy = player.store.buy_upgrade(player.name, chosen(Upgrade, "--buy", buy))
    listed = [
        {"id": each, "rank": legacy.rank(each), "ranks": FULL[each], "price": legacy.price(each)}
        for each in Upgrade
    ]
    output.answer({"name": player.name, "echoes": legacy.echoes, "upgrades": listed})
    output.facts([(tr("Profile"), player.name), (tr("Soul echoes"), legacy.echoes)])
    output.say()
    output.table(
        [tr("Name"), tr("Each rank"), tr("Rank"), tr("Price")],
        (
            (
                each,
                upgrade_effect(each, own.step),
                f"{legacy.rank(each)}/{FULL[each]}",
                legacy.price(each),
            )
            for each, own in survivors_rules().upgrades.items()
        ),
    )


@command(app, "enter", tr("Play a replay again, and rank it. Exits 1 if it gets no place."))
def enter(
    player: Player,
    file: Annotated[
        Path, typer.Argument(metavar="REPLAY", readable=False, help=tr("A replay file."))
    ],
) -> None:
    from runtime.formats.replay_json import load_replay
    from runtime.modes.survivors.ranking import replayed

    replay = load_replay(file)
    try:
        result = replayed(replay)
    except InputError as error:
        raise InputError(error.cause, str(file)) from error
    standing = player.store.enter_run(player.name, result)
    board = {"mode": result.setup.mode, "difficulty": result.setup.difficulty}
    output.answer({**board, "place": standing.place, "reason": standing.reason or None})
    if standing.place is None:
        output.say(standing.reason)
        raise typer.Exit(output.NO)
    title = _title(result.setup.mode, result.setup.difficulty)
    output.facts([(tr("Leaderboard"), title), (tr("Rank"), standing.place)])


@app.command("leaderboard", help=tr("List the best runs, or save the replay of one."))
def leaderboard(
    mode: Annotated[
        str | None,
        typer.Option("--mode", metavar="MODE", help=tr("Only challenge, or only endless.")),
    ] = None,
    difficulty: Annotated[
        str | None, typer.Option(metavar="NAME", help=tr("One of easy, medium or hard."))
    ] = None,
    limit: Annotated[int, typer.Option(metavar="N", min=1, help=tr("How many to list."))] = 10,
    replay: Annotated[
        Path | None,
        typer.Option(metavar="OUT", readable=False, help=tr("Save the replay of one run here.")),
    ] = None,
    place: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=tr("That run's place, if not the first."))
    ] = None,
) -> None:
    from runtime.formats.replay_json import save_replay

    modes = list(Mode) if mode is None else [chosen(Mode, "--mode", mode)]
    levels = (
        list(Difficulty) if difficulty is None else [chosen(Difficulty, "--difficulty", difficulty)]
    )
    if place is not None and replay is None:
        raise InputError(tr("--place needs --replay"))
    if replay is not None and (mode is None or difficulty is None):
        raise InputError(tr("--replay needs --mode and --difficulty"))
    store = open_profiles()
    boards = {(each, level): store.leaderboard(each, level) for each in modes for level in levels}
    if replay is not None:
        refuse_overwriting(replay, store.path)
        refuse_unless_replay(replay)
        (scores,), place = boards.values(), place or 1
        if place > len(scores):
            raise InputError(tr("that leaderboard has no run in place {place}", place=place))
        save_replay(store.replay_of(scores[place - 1].id), replay)
    output.answer(
        [
            {"mode": each, "difficulty": level, "runs": list(map(_as_json, scores[:limit]))}
            for (each, level), scores in boards.items()
        ]
    )
    for (each, level), scores in boards.items():
        _say_board(each, level, scores[:limit])
    if replay is not None:
        output.say(tr("Wrote {file}.", file=replay))


def _as_json(score: Score) -> dict[str, object]:
    entry = asdict(score) | {"at": score.at.isoformat()}
    entry["class"] = entry.pop("calling")
    return entry


def _title(mode: Mode, difficulty: Difficulty) -> str:
    return f"{title_of(mode)} · {title_of(difficulty)}"


def _say_board(mode: Mode, difficulty: Difficulty, scores: list[Score]) -> None:
    output.say(_title(mode, difficulty), "bold")
    if scores:
        headers = [tr("Rank"), tr("Profile"), tr("Time"), tr("Wave"), tr("Class"), tr("Rules")]
        output.table([*headers, tr("Bot")], map(_as_cells, scores))
    else:
        output.say(tr("No run is ranked here yet."), "dim")
    output.say()


def _as_cells(score: Score) -> list[object]:
    titles = title_of(score.calling), title_of(score.preset)
    return [score.place, score.profile, clock(score.ticks), score.wave, *titles, score.bot]

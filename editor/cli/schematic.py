"""`schematic`: making an arena, turning a build, and what a build costs and gives."""

from __future__ import annotations

import dataclasses
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from editor.cli.support import output
from editor.cli.support.options import refuse_overwriting
from runtime.errors import InputError, quoted, suggestion
from runtime.i18n import tr, trn
from runtime.limits import MAX_SEED, MAX_WORLD

if TYPE_CHECKING:
    from runtime.levels.schematic.edit.arena import ArenaPlan

app = typer.Typer(help=tr("Generate an arena, turn a schematic, or list its materials and loot."))

_File = Annotated[Path, typer.Argument(metavar="FILE", readable=False, help=tr("A schematic."))]
_Out = Annotated[
    Path,
    typer.Argument(metavar="OUT", readable=False, help=tr("Ends in .schem, .litematic or .nbt.")),
]


class _Axis(StrEnum):
    X = "x"
    Z = "z"


def _number(help: str) -> Any:
    return typer.Option(metavar="N", help=help)


def _block(help: str) -> Any:
    return typer.Option(metavar="BLOCK", help=help)


@app.command("arena", help=tr("Write a round arena. With no option, it is the game's final one."))
def arena(
    context: typer.Context,
    out: _Out,
    radius: Annotated[int | None, _number(tr("The radius of the disc."))] = None,
    margin: Annotated[int | None, _number(tr("Blocks of floor beyond the disc."))] = None,
    pillars: Annotated[int | None, _number(tr("How many pillars."))] = None,
    pillar_inset: Annotated[int | None, _number(tr("From the edge to a pillar's middle."))] = None,
    pillar_size: Annotated[int | None, _number(tr("A pillar's width."))] = None,
    pillar_height: Annotated[int | None, _number(tr("A pillar's height, without its cap."))] = None,
    disc_block: Annotated[str | None, _block(tr("What the disc is made of."))] = None,
    outer_block: Annotated[str | None, _block(tr("What lies beyond the disc."))] = None,
    pillar_block: Annotated[str | None, _block(tr("What the pillars are made of."))] = None,
    cap_block: Annotated[str | None, _block(tr("What caps the pillars."))] = None,
) -> None:
    from editor.cli.converting_schematics import write_schematic
    from runtime.levels.schematic.edit.arena import generate_arena

    plan = _plan({key: value for key, value in context.params.items() if key != "out"})
    write_schematic(generate_arena(plan), out, out, None, _doubts(plan))


def _plan(options: dict[str, object]) -> ArenaPlan:
    from pydantic import ValidationError

    from runtime.formats.text.source import explain
    from runtime.levels.schematic.edit.arena import ArenaPlan

    try:
        return ArenaPlan.model_validate(options)
    except ValidationError as error:
        path, cause, _ = explain(error.errors()[0])
        raise InputError(f"--{str(path[0]).replace('_', '-')}: {cause}") from None


def _doubts(plan: ArenaPlan) -> tuple[str, ...]:
    """A name that we lack may be a slip, or a block of a later version."""
    from runtime.levels.schematic.blocks.catalogue import known_blocks
    from runtime.levels.schematic.state import VANILLA, BlockState

    known = [name.removeprefix(VANILLA) for name in known_blocks()]
    return tuple(
        tr(
            "{name} is not a known block; {hint}",
            name=quoted(state.short_name),
            hint=suggestion(state.short_name, known),
        )
        for state in dict.fromkeys(map(BlockState.parse, plan.blocks))
        if state.name.startswith(VANILLA) and not state.is_air and state.short_name not in known
    )


@app.command(
    "transform", help=tr("Rotate, then mirror, then trim a schematic, or set its purpose.")
)
def transform(
    file: Annotated[Path, typer.Argument(metavar="IN", readable=False, help=tr("A schematic."))],
    out: _Out,
    rotate: Annotated[
        int, typer.Option(metavar="DEGREES", help=tr("Clockwise from above: 90, 180 or 270."))
    ] = 0,
    mirror: Annotated[
        _Axis | None,
        typer.Option(case_sensitive=False, help=tr("x swaps east and west; z, north and south.")),
    ] = None,
    trim: Annotated[bool, typer.Option("--trim", help=tr("Crop away the air around it."))] = False,
    purpose: Annotated[
        str | None, typer.Option(metavar="NAME", help=tr("tower, wall, tree, arena or other."))
    ] = None,
    world: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=MAX_WORLD, help=tr("Its world, or 0 for any.")),
    ] = None,
) -> None:
    from editor.cli.converting_schematics import write_schematic
    from editor.cli.support.opening import blaming, open_schematic
    from runtime.levels.fields import keyword
    from runtime.levels.schematic.edit import transform as edits
    from runtime.levels.schematic.model import Purpose

    if rotate % 90:
        raise InputError(tr("--rotate takes 90, 180 or 270; found {value}", value=quoted(rotate)))
    if purpose is not None and keyword(purpose) not in list(Purpose):
        hint = suggestion(purpose, Purpose)
        raise InputError(tr("unknown purpose {value}; {hint}", value=quoted(purpose), hint=hint))
    refuse_overwriting(out, file)
    schematic = edits.rotate(open_schematic(file), rotate // 90)
    if mirror:
        schematic = edits.mirror(schematic, "x" if mirror is _Axis.X else "z")
    if trim:
        with blaming(file):
            schematic = edits.trim(schematic)
    if purpose is not None:
        schematic = dataclasses.replace(schematic, purpose=Purpose(keyword(purpose)))
    if world is not None:
        schematic = dataclasses.replace(schematic, world=world)
    write_schematic(schematic, file, out, None, ())


@app.command("materials", help=tr("List the items that it takes to build a schematic."))
def materials(
    file: _File,
    csv: Annotated[
        Path | None,
        typer.Option(metavar="OUT", readable=False, help=tr("Write the list for a spreadsheet.")),
    ] = None,
) -> None:
    from editor.cli.support.opening import open_schematic
    from runtime.formats.files import write_atomically
    from runtime.levels.schematic.materials import CSV_COLUMNS, materials_csv, materials_of
    from runtime.levels.schematic.state import VANILLA

    if csv and csv.suffix.lower() != ".csv":
        raise InputError(tr("the name must end in {suffix}", suffix=".csv"), str(csv))
    listed = materials_of(open_schematic(file))
    if csv:
        refuse_overwriting(csv, file)
        write_atomically(csv, materials_csv(listed))
    total = sum(each.count for each in listed)
    rows = [dict(zip(CSV_COLUMNS, (each.name, *each.amounts), strict=True)) for each in listed]
    output.answer({"materials": rows, "total": total, "file": csv and str(csv)})
    if csv:
        output.say(tr("Wrote {file}.", file=csv))
        return
    if listed:
        headers = [tr("Item"), tr("Count"), tr("Stacks"), tr("Remainder"), tr("Shulker boxes")]
        output.table(headers, ((m.name.removeprefix(VANILLA), *m.amounts) for m in listed))
        output.say()
    output.say(trn("{n} item in all.", "{n} items in all.", total))


@app.command("loot", help=tr("Give the odds of a schematic's chests, and one roll of them."))
def loot(
    file: _File,
    seed: Annotated[int, _number(tr("The same seed gives the same roll."))] = 1,
) -> None:
    from editor.cli.support.opening import open_schematic
    from runtime.levels.schematic.loot import TIER_TITLES, expected_yield, odds, roll_chests

    if abs(seed) > MAX_SEED:
        raise InputError(tr("the seed is beyond the limit of {limit}", limit=MAX_SEED))
    schematic = open_schematic(file)
    usual, rolled = expected_yield(schematic), roll_chests(schematic, seed)
    output.answer(
        {
            "chests": usual.chests,
            "odds": odds(),
            "expected": {tier.value: n for tier, n in usual.tiers.items()}
            | {"shards": usual.shards},
            "legendary_chance": usual.legendary_chance,
            "seed": seed,
            "roll": [{"at": at, "tier": tier} for at, tier in rolled.items()],
        }
    )
    if not rolled:
        output.say(tr("The schematic has no chest."))
        return
    tiers = list(rolled.values())
    output.table(
        [tr("Chest"), tr("Odds"), tr("Expected"), tr("Seed {seed}", seed=seed)],
        (
            (tr(TIER_TITLES[tier]), f"{chance:g}%", f"{usual.tiers[tier]:g}", tiers.count(tier))
            for tier, chance in odds().items()
        ),
    )
    output.say()
    summary = trn(
        "{n} chest gives {shards} shards on average, and a legendary {chance}% of the time.",
        "{n} chests give {shards} shards on average, and a legendary {chance}% of the time.",
        usual.chests,
        shards=f"{usual.shards:g}",
        chance=f"{round(usual.legendary_chance, 1):g}",
    )
    output.say(summary)

"""`workshop scrap`, `repair`, `unbind` and `enchant`."""

from typing import TYPE_CHECKING, Annotated

import typer

from editor.cli.review.common import done
from editor.cli.support import output
from editor.cli.workshop.common import ItemName, Player, Seed, command, described
from runtime.engine.bots import Skill
from runtime.engine.numbers.rng import Rng, stream
from runtime.i18n import tr
from runtime.items.definition import ConsumableType
from runtime.items.inventory import Refusal, name_of
from runtime.items.workshop.odds import Outcome
from runtime.items.workshop.repair import repair
from runtime.items.workshop.scrap import scrap
from runtime.items.workshop.unbind import unbind

if TYPE_CHECKING:
    from editor.profiles.records import Enchanting

app = typer.Typer()

_With = Annotated[str | None, typer.Option("--with", metavar="ITEM", help=tr("The one to use up."))]


@command(app, "scrap", tr("Break items down into scrap. Exits 1 if one of them stays."))
def scrap_items(
    player: Player,
    items: Annotated[list[str], typer.Argument(metavar="ITEM...")],
    seed: Seed = None,
) -> None:
    store, uids = player.store, [player.item(each).uid for each in items]
    result = store.change(
        player.name,
        tr("Scrapped items"),
        lambda holdings: scrap(holdings, uids, store.catalogue.library, store.rules, _luck(seed)),
    )
    counts = {"successes": result.successes, "failures": result.failures}
    kept = [{"item": described(item), "cause": cause} for item, cause in result.kept]
    done(
        {**counts, "scrap": [described(each) for each in result.scrap], "kept": kept},
        tr("Gave scrap: {successes}. Gave nothing: {failures}.", **counts),
    )
    for _, cause in result.kept:
        output.warn(cause)
    if result.kept:
        raise typer.Exit(output.NO)


@command(app, "repair", tr("Repair an item with one scrap, by default your smallest."))
def repair_item(player: Player, item: ItemName, using: _With = None) -> None:
    store, chosen = player.store, player.item(item)
    used = player.consumable(using, ConsumableType.REPAIR_SCRAP, tr("You have no scrap."))
    result = store.change(
        player.name,
        tr("Repaired {item}", item=name_of(chosen)),
        lambda holdings: repair(
            holdings, chosen.uid, used.uid, store.catalogue.library, store.rules
        ),
    )
    done(
        {"restored": result.restored, "item": described(result.item)},
        tr("{item} regained {amount} durability.", item=name_of(chosen), amount=result.restored),
    )


@command(app, "unbind", tr("Free an item from its owner, with one scroll."))
def unbind_item(player: Player, item: ItemName, using: _With = None) -> None:
    chosen, library = player.item(item), player.store.catalogue.library
    used = player.consumable(using, ConsumableType.UNBIND, tr("You have no unbind scroll."))
    title = tr("Unbound {item}", item=name_of(chosen))
    freed = player.store.change(
        player.name, title, lambda holdings: unbind(holdings, chosen.uid, used.uid, library)
    )
    done({"item": described(freed)}, title)


@command(app, "enchant", tr("Try to add a book's levels to an item. Exits 1 unless it succeeds."))
def enchant_item(
    player: Player,
    item: ItemName,
    book: Annotated[str, typer.Argument(metavar="BOOK")],
    ticket: Annotated[bool, typer.Option("--ticket", help=tr("With a lucky ticket."))] = False,
    bot: Annotated[
        Skill,
        typer.Option(
            metavar="SKILL", case_sensitive=False, help=tr("The bot that fights a challenge.")
        ),
    ] = Skill.REGULAR,
    seed: Seed = None,
) -> None:
    from editor.profiles.enchanting import outcome_sentence
    from editor.profiles.records import Stage

    for fault in player.store.catalogue.challenge_faults():
        output.warn(fault)
    rng, uids = _luck(seed), (player.item(item).uid, player.item(book).uid)
    if_none = tr("You have no lucky ticket.")
    lucky = player.consumable(None, ConsumableType.LUCKY_TICKET, if_none).uid if ticket else None
    attempt, fight = player.store.enchant(player.name, *uids, lucky, rng=rng), None
    if attempt.stage is Stage.CHALLENGE:
        try:
            fight = _fight(player, attempt, bot, rng)
        except BaseException:
            player.store.leave_challenge(attempt.id, losing=False)
            raise
        attempt = player.store.finish_challenge(attempt.id, bool(fight["won"]), rng)
    result = attempt.settlement
    assert result is not None
    if result.refusal:
        raise Refusal(result.refusal)
    output.answer(
        {
            "id": attempt.id,
            "outcome": result.outcome,
            "price": attempt.stake.price,
            "item": result.item and described(result.item),
            "challenge": fight,
            "announcement": result.announcement or None,
        }
    )
    succeeded = result.outcome is Outcome.SUCCESS
    output.say(outcome_sentence(attempt), "green" if succeeded else "red")
    if result.announcement:
        output.say(result.announcement, "bold")
    if not succeeded:
        raise typer.Exit(output.NO)


def _fight(player: Player, attempt: "Enchanting", skill: Skill, rng: Rng) -> dict[str, object]:
    from runtime.engine.bots import make_bot
    from runtime.items.workshop.challenge import challenge
    from runtime.levels.vocabulary import Outcome as Ending

    bosses = player.store.catalogue.challenges.bosses
    fight = challenge(bosses, player.holdings(), attempt.stake, player.store.rules, rng)
    assert fight is not None  # With no boss installed, no challenge is drawn.
    bot, names = make_bot(skill, fight.seed, 0), {"bot": skill.value, "boss": fight.boss.name}
    while fight.session.outcome is None:
        fight.step([bot.act(fight.session)])
    if won := fight.session.outcome is Ending.CLEARED:
        output.say(tr("A challenge! The {bot} bot beat {boss}.", **names))
    else:
        output.say(tr("A challenge! The {bot} bot lost to {boss}.", **names))
    return {**names, "won": won, "ticks": fight.session.world.tick}


def _luck(seed: int | None) -> Rng:
    from editor.profiles.desk import fresh_rng

    return fresh_rng() if seed is None else stream(seed, "workshop")

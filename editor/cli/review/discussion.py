"""Threads, flags, notes and saved replies."""

import re
from typing import Annotated

import typer

from editor.cli.review.common import (
    AnyRevision,
    CellOption,
    Comment,
    LevelId,
    SeenRevision,
    Target,
    cell_of,
    command,
    done,
    group,
    listing,
    one_line,
    plain,
    when,
)
from editor.cli.support import output
from review.records import Action, Pin, PinKind, Thread
from review.wording import action_name, actor_name, flag_kind_name, flag_text, pin_text
from runtime.engine.numbers.units import TICKS_PER_SECOND
from runtime.errors import InputError, quoted
from runtime.i18n import tr

app = typer.Typer()
thread_app = group(tr("Ask for a change at a spot, and discuss it."))
reply_app = group(tr("Keep replies that the moderators often give."))
app.add_typer(thread_app, name="thread")
app.add_typer(reply_app, name="saved-reply")

ThreadId = Annotated[int, typer.Argument(metavar="THREAD", help=tr("An id that 'threads' shows."))]

_SPOTS = "--cell, --monster, --time, --block, --phase"
_BLOCK = re.compile(r"[(\[]?\s*" + r"[\s,;]+".join([r"(-?\d{1,9})"] * 3) + r"\s*[)\]]?")
_TIME = re.compile(r"(?:(\d{1,6}):)?(\d{1,9}(?:[.,]\d+)?)\s*s?")


@command(thread_app, "add", tr("Open a thread. It blocks approval until it is resolved."))
def add_thread(
    target: Target,
    id: LevelId,
    revision: SeenRevision,
    comment: Comment,
    cell: CellOption = None,
    monster: Annotated[
        str | None, typer.Option(metavar="X,Y", help=tr("The monster that starts on this cell."))
    ] = None,
    time: Annotated[
        str | None, typer.Option(metavar="M:SS", help=tr("A moment of the proof."))
    ] = None,
    block: Annotated[
        str | None, typer.Option(metavar="X,Y,Z", help=tr("A block of a schematic."))
    ] = None,
    phase: Annotated[
        int | None, typer.Option(metavar="N", min=1, help=tr("A phase of a boss, from 1."))
    ] = None,
    attack: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=tr("An attack of that phase, or of the first.")),
    ] = None,
) -> None:
    if sum(each is not None for each in (cell, monster, time, block, phase or attack)) > 1:
        cause = tr("a thread has one spot: give only one of {options}", options=_SPOTS)
        raise InputError(cause)
    pin = _on_part(phase or 1, attack) if phase or attack else _pin(cell, monster, time, block)
    thread = target.acting().open_thread(id, revision, comment, pin)
    done(thread, tr("Opened thread {id}. {spot}.", id=thread.id, spot=pin_text(thread.pin)))


@command(thread_app, "reply", tr("Answer in a thread. It changes no state."))
def reply(target: Target, thread: ThreadId, comment: Comment) -> None:
    done(target.acting().reply(thread, comment), tr("Replied in thread {id}.", id=thread))


@command(thread_app, "resolve", tr("Mark a requested change as made."))
def resolve(target: Target, thread: ThreadId, comment: Comment = "") -> None:
    done(target.acting().resolve(thread, comment), tr("Resolved thread {id}.", id=thread))


@command(thread_app, "reopen", tr("Open a resolved thread again."))
def reopen(target: Target, thread: ThreadId, comment: Comment = "") -> None:
    done(target.acting().reopen(thread, comment), tr("Reopened thread {id}.", id=thread))


@command(app, "threads", tr("Show a level's threads, and whether their spots have changed."))
def threads(target: Target, id: LevelId, revision: AnyRevision = None) -> None:
    found = target.queue().threads(id, revision)
    output.answer(plain(found))
    for thread in found:
        say_thread(thread)
    if not found:
        output.say(tr("This level has no thread."))


@command(app, "flag", tr("Ask other moderators for a second opinion."))
def flag(target: Target, id: LevelId, comment: Comment) -> None:
    raised = target.acting().flag(id, comment)
    done(raised, tr("Raised flag {flag} on #{id}.", flag=raised.id, id=id))


@command(app, "clear-flag", tr("Mark a flag as dealt with."))
def clear_flag(
    target: Target,
    flag: Annotated[int, typer.Argument(metavar="FLAG", help=tr("An id that 'flags' shows."))],
    comment: Comment = "",
) -> None:
    done(target.acting().clear_flag(flag, comment), tr("Cleared flag {id}.", id=flag))


@command(app, "flags", tr("List a level's flags."))
def flags(target: Target, id: LevelId) -> None:
    found = target.queue().flags(id)
    listing(
        found,
        [tr("ID"), tr("When"), tr("Who"), tr("Kind"), tr("State"), tr("Comment")],
        (
            (
                each.id,
                when(each.at),
                each.by or tr("The queue"),
                flag_kind_name(each.kind),
                tr("Flag cleared") if each.cleared else tr("Still open"),
                one_line(flag_text(each)),
            )
            for each in found
        ),
        tr("This level has no flag that you can see."),
    )


@command(app, "note", tr("Write a note that only moderators see."))
def note(target: Target, id: LevelId, comment: Comment) -> None:
    done(target.acting().note(id, comment), tr("Added a note to #{id}.", id=id))


@command(app, "notes", tr("List the moderators' notes on a level."))
def notes(target: Target, id: LevelId) -> None:
    found = target.queue().notes(id)
    listing(
        found,
        [tr("Entry"), tr("When"), tr("Who"), tr("Comment")],
        ((each.id, when(each.at), each.actor, one_line(each.comment)) for each in found),
        tr("This level has no note that you can see."),
    )


@command(reply_app, "list", tr("List the saved replies."))
def list_replies(target: Target) -> None:
    found = target.queue().saved_replies()
    listing(
        found,
        [tr("ID"), tr("Title"), tr("Text")],
        ((each.id, each.title, one_line(each.text)) for each in found),
        tr("No reply has been saved."),
    )


@command(reply_app, "add", tr("Save a reply, in place of any with that title."))
def save_reply(
    target: Target, title: Annotated[str, typer.Argument(metavar="TITLE")], comment: Comment
) -> None:
    saved = target.acting().save_reply(title, comment)
    done(saved, tr("Saved the reply {title}.", title=quoted(saved.title)))


@command(reply_app, "delete", tr("Delete a saved reply."))
def delete_reply(target: Target, reply: Annotated[int, typer.Argument(metavar="REPLY")]) -> None:
    target.acting().delete_reply(reply)
    done({"id": reply}, tr("Deleted reply {id}.", id=reply))


def say_thread(thread: Thread) -> None:
    facts = [
        tr("Thread {id}, on revision {revision}", id=thread.id, revision=thread.revision),
        pin_text(thread.pin),
        tr("Resolved") if thread.resolved else tr("Still open"),
        *([tr("Changed since")] if thread.changed else []),
    ]
    output.say(" · ".join(facts), "bold")
    for message in thread.messages:
        is_talk = message.action in (Action.OPEN_THREAD, Action.REPLY)
        deed = "" if is_talk else f" ({action_name(message.action)})"
        line = f"  {when(message.at)}  {actor_name(message)}{deed}  {one_line(message.comment)}"
        output.say(line.rstrip())


def _on_part(phase: int, attack: int | None) -> Pin:
    if attack is None:
        return Pin(PinKind.PHASE, part=(phase - 1,))
    return Pin(PinKind.ATTACK, part=(phase - 1, attack - 1))


def _pin(cell: str | None, monster: str | None, time: str | None, block: str | None) -> Pin:
    if block is not None:
        if (match := _BLOCK.fullmatch(block.strip())) is None:
            cause = tr("a block is three numbers, as in 4,0,7, not {value}", value=quoted(block))
            raise InputError(cause)
        return Pin(PinKind.BLOCK, block=(int(match[1]), int(match[2]), int(match[3])))
    if time is not None:
        return Pin(PinKind.MOMENT, tick=_tick_at(time))
    if monster is not None:
        return Pin(PinKind.MONSTER, cell_of(monster))
    return Pin() if cell is None else Pin(PinKind.CELL, cell_of(cell))


def _tick_at(typed: str) -> int:
    if (match := _TIME.fullmatch(typed.strip())) is None:
        raise InputError(tr("a time is as in 1:05 or 12.5, not {value}", value=quoted(typed)))
    seconds = 60 * int(match[1] or 0) + float(match[2].replace(",", "."))
    return round(seconds * TICKS_PER_SECOND)

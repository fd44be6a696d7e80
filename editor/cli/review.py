"""`review`: the queue, from a terminal."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from editor.cli import output
from editor.cli.options import RoomFile, RulesetOption, chosen_ruleset
from review import Bundle, Queue, Refused, Role, State, create_queue, open_queue
from review.queue import every
from review.records import DEFAULT_MIN_LEVEL, MAX_LEVEL, Account, Event, Level, Policy, PoolEntry
from review.wording import action_name, role_name, state_name, title_of
from runtime.errors import InputError, quoted
from runtime.i18n import tr

app = typer.Typer(help=tr("Submit rooms to a review queue, and decide on them."))
account_app = typer.Typer(help=tr("Manage the queue's accounts."))
app.add_typer(account_app, name="account")

LevelId = Annotated[int, typer.Argument(metavar="ID", help=tr("The id that 'list' shows."))]
Revision = Annotated[
    int,
    typer.Option(metavar="N", help=tr("The revision that you looked at. Refused if it is stale.")),
]


@dataclass(frozen=True)
class _Target:
    place: Path | str
    caller: str | None


@app.callback()
def _choose_queue(
    context: typer.Context,
    at: Annotated[
        str | None,
        typer.Option(metavar="PLACE", help=tr("The queue's SQLite file, if not your own queue.")),
    ] = None,
    caller: Annotated[
        str | None,
        typer.Option("--as", metavar="NAME", help=tr("The account that submits or decides.")),
    ] = None,
) -> None:
    from editor.folders import workspace_path

    context.obj = _Target(workspace_path() if at is None else at, caller)


@app.command("init", help=tr("Make an empty queue."))
def init(
    context: typer.Context,
    allow_bot_proofs: Annotated[
        bool, typer.Option("--allow-bot-proofs", help=tr("Accept replays that a bot played."))
    ] = False,
    ruleset: RulesetOption = None,
    min_level: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=MAX_LEVEL, help=tr("The level needed to submit.")),
    ] = DEFAULT_MIN_LEVEL,
) -> None:
    place, rules = context.obj.place, chosen_ruleset(ruleset)
    with _refusals():
        queue = create_queue(
            place, ruleset=rules, min_level=min_level, allow_bot_proofs=allow_bot_proofs
        )
    output.answer(_plain(queue.policy()))
    output.say(tr("Made an empty queue at {place}.", place=place))


@account_app.command("add", help=tr("Add an account."))
def add_account(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME")],
    role: Annotated[Role, typer.Option(case_sensitive=False, help=tr("What it may do."))],
    level: Annotated[
        int,
        typer.Option(
            metavar="N",
            min=0,
            max=MAX_LEVEL,
            help=tr("Its player level. Without this it is 30, the level at which it may submit."),
        ),
    ] = DEFAULT_MIN_LEVEL,
) -> None:
    with _refusals():
        account = _queue(context).add_account(name, role, level)
    output.answer(_plain(account))
    output.say(
        tr(
            "Added {name}: {role}, level {level}.",
            name=quoted(account.name),
            role=role_name(account.role),
            level=account.level,
        )
    )


@app.command("submit", help=tr("Submit a room. It is checked and its proof is played again."))
def submit(
    context: typer.Context,
    file: RoomFile,
    proof: Annotated[
        Path, typer.Option(metavar="REPLAY", readable=False, help=tr("A clear of this very room."))
    ],
    revises: Annotated[
        int | None, typer.Option(metavar="ID", help=tr("Send it as a new revision of this level."))
    ] = None,
) -> None:
    from runtime.formats.images import read_images
    from runtime.formats.replay_json import load_replay
    from runtime.formats.room_yaml import load_room

    queue, room = _queue(context, acting=True), load_room(file)
    bundle = Bundle.of_room(room, load_replay(proof), read_images(room, file.parent))
    with _refusals():
        level = queue.submit(bundle, revises=revises)
    _report(level, tr("Submitted {name} as id {id}, revision {revision}.", **_naming(level)))


@app.command("list", help=tr("List the submitted levels, with the state of their latest revision."))
def list_levels(
    context: typer.Context,
    state: Annotated[
        State | None, typer.Option(case_sensitive=False, help=tr("Only those in this state."))
    ] = None,
) -> None:
    levels = list(every(partial(_queue(context).levels, state=state)))
    output.answer([_plain(level) for level in levels])
    _table(
        [tr("ID"), tr("Name"), tr("Author"), tr("Revision"), tr("State"), tr("Live"), tr("Proof")],
        [
            (
                each.id,
                title_of(each),
                each.author,
                each.revision,
                state_name(each.state),
                each.live_revision,
                tr("a bot's") if each.pilot == "bot" else tr("a person's"),
            )
            for each in levels
        ],
        tr("Nothing has been submitted.") if state is None else tr("No level is in that state."),
    )


@app.command("approve", help=tr("Verify a revision again, and put it in the pool."))
def approve(
    context: typer.Context,
    id: LevelId,
    revision: Revision,
    comment: Annotated[str, typer.Option(metavar="TEXT", help=tr("A word for its author."))] = "",
) -> None:
    with _refusals():
        level = _queue(context, acting=True).approve(id, revision, comment)
    _report(level, tr("Approved {name}, revision {revision}. It is in the pool.", **_naming(level)))


@app.command("request-changes", help=tr("Send a revision back to its author."))
def request_changes(
    context: typer.Context,
    id: LevelId,
    revision: Revision,
    comment: Annotated[str, typer.Option(metavar="TEXT", help=tr("What should change."))],
) -> None:
    with _refusals():
        level = _queue(context, acting=True).request_changes(id, revision, comment)
    _report(level, tr("Requested changes to {name}, revision {revision}.", **_naming(level)))


@app.command("pool", help=tr("List the approved revisions that rewarded runs may draw."))
def pool(context: typer.Context) -> None:
    entries = list(every(_queue(context).pool))
    output.answer([_plain(entry) for entry in entries])
    _table(
        [tr("ID"), tr("Name"), tr("Author"), tr("Revision"), tr("Gameplay hash")],
        [(e.id, title_of(e), e.author, e.revision, e.gameplay_hash[:16]) for e in entries],
        tr("The pool is empty: no room has been approved."),
    )


@app.command("log", help=tr("Show everything that was done to a level, oldest first."))
def log(context: typer.Context, id: LevelId) -> None:
    events = list(every(partial(_queue(context).log, id)))
    output.answer([_plain(event) for event in events])
    output.table(
        [tr("When"), tr("Who"), tr("Action"), tr("Revision"), tr("Comment")],
        [
            (
                f"{each.at.astimezone():%Y-%m-%d %H:%M}",
                each.actor,
                action_name(each.action),
                each.revision,
                " ".join(each.comment.split()),
            )
            for each in events
        ],
    )


def _queue(context: typer.Context, acting: bool = False) -> Queue:
    target: _Target = context.obj
    if acting and target.caller is None:
        raise InputError(tr("say who is doing this, with 'review --as NAME'"))
    return open_queue(target.place, target.caller)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise typer.Exit(output.fail(refusal, output.NO)) from refusal


def _plain(record: Account | Event | Level | Policy | PoolEntry) -> dict[str, object]:
    return {
        key: value.isoformat(timespec="microseconds") if isinstance(value, datetime) else value
        for key, value in asdict(record).items()
    }


def _naming(level: Level) -> dict[str, object]:
    return {"name": quoted(title_of(level)), "id": level.id, "revision": level.revision}


def _report(level: Level, sentence: str) -> None:
    output.answer(_plain(level))
    output.say(sentence, "green")


def _table(headers: list[str], rows: list[tuple[object, ...]], if_empty: str) -> None:
    if rows:
        output.table(headers, rows)
    else:
        output.say(if_empty)

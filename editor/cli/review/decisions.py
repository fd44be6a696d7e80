"""Submitting a level, and deciding on it."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.review.common import (
    Comment,
    LevelId,
    SeenRevision,
    Target,
    command,
    done,
    naming,
    when,
)
from review import Bundle, Kind, State
from review.kinds import handler_of
from review.wording import live_news
from runtime.errors import InputError
from runtime.i18n import tr

app = typer.Typer()


@command(
    app,
    "submit",
    tr("Submit a room, a boss or a schematic. It is checked, and its proof is played again."),
)
def submit(
    target: Target,
    file: Annotated[
        Path,
        typer.Argument(metavar="LEVEL", readable=False, help=tr("A room, a boss or a schematic.")),
    ],
    proof: Annotated[
        Path | None,
        typer.Option(
            metavar="REPLAY",
            readable=False,
            help=tr(
                "A clear of this very room, or a win against this very boss. A schematic needs "
                "none, nor does a revision that plays the same."
            ),
        ),
    ] = None,
    revises: Annotated[
        int | None, typer.Option(metavar="ID", help=tr("Send it as a new revision of this level."))
    ] = None,
) -> None:
    from runtime.formats.images import read_images
    from runtime.formats.registry import load
    from runtime.formats.replay_json import load_replay

    content = load(file)
    if (kind := getattr(content, "kind", "")) not in tuple(Kind):
        raise InputError(tr("only a room, a boss or a schematic can be submitted"), str(file), 1)
    handler = handler_of(kind)
    if handler.needs_proof and proof is None and revises is None:
        raise InputError(tr("a new room or boss needs --proof REPLAY, a clear of it"))
    queue, room = target.acting(), handler.played(content)
    replay = None if proof is None else load_replay(proof)
    images = read_images(room, file.parent) if room else {}
    level = queue.submit(Bundle.of(handler.named(content, file), replay, images), revises=revises)
    done(level, tr("Submitted {name} as id {id}, revision {revision}.", **naming(level)))


@command(app, "approve", tr("Verify a revision again, and make it the live one."))
def approve(target: Target, id: LevelId, revision: SeenRevision, comment: Comment = "") -> None:
    level = target.acting().approve(id, revision, comment)
    names = naming(level)
    if level.state is State.PENDING:
        sentence = tr("Approved {name}, revision {revision}. It needs a second approval.", **names)
    elif level.suspended:
        sentence = tr("Approved {name}, revision {revision}. It is still suspended.", **names)
    else:
        sentence = tr(
            "Approved {name}, revision {revision}. {news}", news=live_news(level.kind), **names
        )
    done(level, sentence)


@command(app, "request-changes", tr("Send a revision back to its author."))
def request_changes(target: Target, id: LevelId, revision: SeenRevision, comment: Comment) -> None:
    level = target.acting().request_changes(id, revision, comment)
    done(level, tr("Requested changes to {name}, revision {revision}.", **naming(level)))


@command(app, "reject", tr("Turn a revision down for good."))
def reject(target: Target, id: LevelId, revision: SeenRevision, comment: Comment) -> None:
    level = target.acting().reject(id, revision, comment)
    done(level, tr("Rejected {name}, revision {revision}.", **naming(level)))


@command(app, "withdraw", tr("Take back your level's latest revision."))
def withdraw(
    target: Target,
    id: LevelId,
    revision: Annotated[
        int | None, typer.Option(metavar="N", help=tr("Name the live one to take it out of play."))
    ] = None,
    comment: Comment = "",
) -> None:
    level = target.acting().withdraw(id, revision, comment)
    names = naming(level) | {"revision": revision or level.revision}
    done(level, tr("Withdrew {name}, revision {revision}.", **names))


@command(app, "claim", tr("Keep other moderators from deciding on a level, for a while."))
def claim(target: Target, id: LevelId) -> None:
    level = target.acting().claim(id)
    until = when(level.claimed_until) if level.claimed_until else ""
    done(level, tr("Claimed {name} until {time}.", time=until, **naming(level)))


@command(app, "release", tr("Give up a claim."))
def release(target: Target, id: LevelId) -> None:
    level = target.acting().release(id)
    done(level, tr("Released the claim on {name}.", **naming(level)))


@command(app, "suspend", tr("Take a level out of play at once."))
def suspend(target: Target, id: LevelId, comment: Comment) -> None:
    level = target.acting().suspend(id, comment)
    done(level, tr("Suspended {name}. It is out of play.", **naming(level)))


@command(app, "restore", tr("Undo a suspension."))
def restore(target: Target, id: LevelId, comment: Comment = "") -> None:
    level = target.acting().restore(id, comment)
    done(level, tr("Restored {name}.", **naming(level)))

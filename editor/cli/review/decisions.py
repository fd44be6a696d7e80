"""Submitting a room, and deciding on it."""

from pathlib import Path
from typing import Annotated

import typer

from editor.cli.options import RoomFile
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
from review import Bundle, State
from runtime.errors import InputError
from runtime.i18n import tr

app = typer.Typer()


@command(app, "submit", tr("Submit a room. It is checked and its proof is played again."))
def submit(
    target: Target,
    file: RoomFile,
    proof: Annotated[
        Path | None,
        typer.Option(
            metavar="REPLAY",
            readable=False,
            help=tr("A clear of this very room. A revision that plays the same needs none."),
        ),
    ] = None,
    revises: Annotated[
        int | None, typer.Option(metavar="ID", help=tr("Send it as a new revision of this room."))
    ] = None,
) -> None:
    from runtime.formats.images import read_images
    from runtime.formats.replay_json import load_replay
    from runtime.formats.room_yaml import load_room

    if proof is None and revises is None:
        raise InputError(tr("a new room needs --proof REPLAY, a clear of it"))
    queue, room = target.acting(), load_room(file)
    replay = None if proof is None else load_replay(proof)
    level = queue.submit(
        Bundle.of_room(room, replay, read_images(room, file.parent)), revises=revises
    )
    done(level, tr("Submitted {name} as id {id}, revision {revision}.", **naming(level)))


@command(app, "approve", tr("Verify a revision again, and put it in the pool."))
def approve(target: Target, id: LevelId, revision: SeenRevision, comment: Comment = "") -> None:
    level = target.acting().approve(id, revision, comment)
    names = naming(level)
    if level.state is State.PENDING:
        sentence = tr("Approved {name}, revision {revision}. It needs a second approval.", **names)
    elif level.suspended:
        sentence = tr("Approved {name}, revision {revision}. It is still suspended.", **names)
    else:
        sentence = tr("Approved {name}, revision {revision}. It is in the pool.", **names)
    done(level, sentence)


@command(app, "request-changes", tr("Send a revision back to its author."))
def request_changes(target: Target, id: LevelId, revision: SeenRevision, comment: Comment) -> None:
    level = target.acting().request_changes(id, revision, comment)
    done(level, tr("Requested changes to {name}, revision {revision}.", **naming(level)))


@command(app, "reject", tr("Turn a revision down for good."))
def reject(target: Target, id: LevelId, revision: SeenRevision, comment: Comment) -> None:
    level = target.acting().reject(id, revision, comment)
    done(level, tr("Rejected {name}, revision {revision}.", **naming(level)))


@command(app, "withdraw", tr("Take back your room's latest revision."))
def withdraw(
    target: Target,
    id: LevelId,
    revision: Annotated[
        int | None, typer.Option(metavar="N", help=tr("Name the live one to leave the pool."))
    ] = None,
    comment: Comment = "",
) -> None:
    level = target.acting().withdraw(id, revision, comment)
    names = naming(level) | {"revision": revision or level.revision}
    done(level, tr("Withdrew {name}, revision {revision}.", **names))


@command(app, "claim", tr("Keep other moderators from deciding on a room, for a while."))
def claim(target: Target, id: LevelId) -> None:
    level = target.acting().claim(id)
    until = when(level.claimed_until) if level.claimed_until else ""
    done(level, tr("Claimed {name} until {time}.", time=until, **naming(level)))


@command(app, "release", tr("Give up a claim."))
def release(target: Target, id: LevelId) -> None:
    level = target.acting().release(id)
    done(level, tr("Released the claim on {name}.", **naming(level)))


@command(app, "suspend", tr("Take a room out of the pool at once."))
def suspend(target: Target, id: LevelId, comment: Comment) -> None:
    level = target.acting().suspend(id, comment)
    done(level, tr("Suspended {name}. It is out of the pool.", **naming(level)))


@command(app, "restore", tr("Undo a suspension."))
def restore(target: Target, id: LevelId, comment: Comment = "") -> None:
    level = target.acting().restore(id, comment)
    done(level, tr("Restored {name}.", **naming(level)))

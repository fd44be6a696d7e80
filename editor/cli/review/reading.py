"""Looking at the queue: its levels, their revisions, the pool, the log and the figures."""

from collections.abc import Iterable
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Annotated

import typer

from editor.cli.diff import compare
from editor.cli.review.common import (
    AnyRevision,
    LevelId,
    Target,
    command,
    done,
    listing,
    one_line,
    plain,
    when,
)
from editor.cli.review.discussion import say_thread
from editor.cli.support import output
from review import Kind, Refused, State
from review.queue import every
from review.records import MAX_DAYS, Level, Order, PoolEntry, ProofStatus
from review.wording import (
    action_name,
    actor_name,
    flag_text,
    kind_name,
    proof_name,
    reason_name,
    state_name,
    title_of,
)
from runtime.engine.numbers.units import clock
from runtime.errors import InputError
from runtime.i18n import tr, trn

app = typer.Typer()

Limit = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=10**9, help=tr("At most this many."))
]
AnyKind = Annotated[
    Kind | None, typer.Option(case_sensitive=False, help=tr("Only those of this kind."))
]


@command(app, "list", tr("List the submissions, with the state of their latest revision."))
def list_levels(
    target: Target,
    state: Annotated[
        State | None, typer.Option(case_sensitive=False, help=tr("Only those in this state."))
    ] = None,
    kind: AnyKind = None,
    author: Annotated[str | None, typer.Option(metavar="NAME", help=tr("Only theirs."))] = None,
    search: Annotated[
        str, typer.Option(metavar="WORDS", help=tr("Part of the name, or of the author's."))
    ] = "",
    flagged: Annotated[bool, typer.Option("--flagged", help=tr("Only flagged ones."))] = False,
    reported: Annotated[bool, typer.Option("--reported", help=tr("Only reported ones."))] = False,
    suspended: Annotated[
        bool, typer.Option("--suspended", help=tr("Only suspended ones."))
    ] = False,
    claimed: Annotated[bool, typer.Option("--claimed", help=tr("Only claimed ones."))] = False,
    order: Annotated[Order, typer.Option(case_sensitive=False)] = Order.ID,
    limit: Limit = None,
) -> None:
    pages = partial(
        target.queue().levels,
        kind=kind,
        state=state,
        author=author,
        search=search,
        flagged=flagged or None,
        reported=reported or None,
        suspended=suspended or None,
        claimed=claimed or None,
        order=order,
    )
    levels = list(islice(every(pages), limit))
    is_filtered = any((kind, state, author, search, flagged, reported, suspended, claimed))
    headers = [tr("ID"), tr("Kind"), tr("Name"), tr("Author"), tr("Revision"), tr("State")]
    listing(
        levels,
        [*headers, tr("Live"), tr("Proof"), tr("Remarks")],
        (
            (
                each.id,
                kind_name(each.kind),
                title_of(each),
                each.author,
                each.revision,
                state_name(each.state),
                each.live_revision,
                _pilot(each.pilot),
                _remarks(each),
            )
            for each in levels
        ),
        tr("Nothing matches.") if is_filtered else tr("Nothing has been submitted."),
    )


@command(app, "show", tr("Show a level's revisions, threads, flags and reports."))
def show(target: Target, id: LevelId) -> None:
    queue = target.queue()
    level, revisions, threads = queue.level(id), queue.revisions(id), queue.threads(id)
    flags, notes = queue.flags(id), queue.notes(id)
    groups = list(every(partial(queue.report_groups, id)))
    details = {"revisions": revisions, "threads": threads, "flags": flags, "notes": notes}
    output.answer(plain(level) | plain(details | {"report_groups": groups}))
    output.facts(
        [
            (tr("Name"), title_of(level)),
            (tr("Kind"), kind_name(level.kind)),
            (tr("Author"), level.author),
            (tr("State"), state_name(level.state)),
            (tr("Live"), level.live_revision or "—"),
            (tr("Remarks"), _remarks(level) or "—"),
            (tr("Comment"), one_line(level.comment) or "—"),
        ]
    )
    output.say()
    output.table(
        [tr("Revision"), tr("When"), tr("State"), tr("Proof"), tr("Time"), tr("Approved by")],
        [
            (
                each.number,
                when(each.submitted_at),
                state_name(each.state),
                _pilot(each.pilot),
                clock(each.ticks) if each.pilot else "",
                ", ".join(each.approved_by),
            )
            for each in revisions
        ],
    )
    for thread in threads:
        output.say()
        say_thread(thread)
    lines = [
        *(
            tr("Flag {id}: {text}", id=flag.id, text=one_line(flag_text(flag)))
            for flag in flags
            if not flag.cleared
        ),
        *(tr("Note by {who}: {text}", who=n.actor, text=one_line(n.comment)) for n in notes),
        *(
            tr(
                "Reports on revision {revision}, {reason}: {open} open, {upheld} upheld, "
                "{dismissed} dismissed",
                **(plain(group) | {"reason": reason_name(group.reason)}),
            )
            for group in groups
        ),
    ]
    for line in ["", *lines] if lines else []:
        output.say(line)


@command(app, "diff", tr("Say what differs between two revisions: by default, the last two."))
def diff(
    target: Target,
    id: LevelId,
    old: Annotated[
        int | None, typer.Option("--from", metavar="N", help=tr("The older revision."))
    ] = None,
    new: Annotated[
        int | None, typer.Option("--to", metavar="N", help=tr("The newer revision."))
    ] = None,
) -> None:
    queue = target.queue()
    new = queue.level(id).revision if new is None else new
    now = queue.bundle(id, new)
    if old is None and new == 1:
        raise InputError(tr("revision 1 has none before it to compare with"))
    old = new - 1 if old is None else old
    was = queue.bundle(id, old)
    output.say(tr("From revision {old} to revision {new}", old=old, new=new), "bold")
    found = compare(was.content(), now.content(), was.files, now.files)
    output.answer({"id": id, "from": old, "to": new, **found})


@command(app, "get", tr("Write a revision, its proof and its images into a new folder."))
def get(
    target: Target,
    id: LevelId,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", readable=False)],
    revision: AnyRevision = None,
    live: Annotated[bool, typer.Option("--live", help=tr("The approved revision."))] = False,
) -> None:
    from review.exports import export_revision

    queue = target.queue()
    level = queue.level(id)
    if live and revision is not None:
        raise InputError(tr("give --live or --revision, not both"))
    latest = level.live_revision if live else level.revision
    if (number := latest if revision is None else revision) is None:
        raise Refused(tr("No revision of this level is live."))
    files = export_revision(queue, id, number, folder)
    answer = {"id": id, "revision": number, "files": [str(file) for file in files]}
    done(answer, tr("Wrote {file}.", file=files[0]))


@command(app, "pool", tr("List the approved revisions that rewarded runs may draw."))
def pool(target: Target) -> None:
    _list_live(every(target.queue().pool), tr("The pool is empty: no room has been approved."))


@command(app, "approved", tr("List the live revisions of every kind, or of one."))
def approved(target: Target, kind: AnyKind = None) -> None:
    pages = (partial(target.queue().approved, each) for each in ([kind] if kind else Kind))
    _list_live(chain.from_iterable(map(every, pages)), tr("Nothing matches."))


@command(app, "log", tr("Show what was done to a level, or to the whole queue, oldest first."))
def log(target: Target, id: Annotated[int | None, typer.Argument(metavar="[ID]")] = None) -> None:
    queue = target.queue()
    events = list(every(queue.whole_log if id is None else partial(queue.log, id)))
    headers = [tr("Entry"), tr("When"), tr("Who"), tr("Action"), tr("Of"), tr("Revision")]
    listing(
        events,
        [*headers, tr("Comment")],
        (
            (
                each.id,
                when(each.at),
                actor_name(each),
                action_name(each.action),
                each.account if each.level is None else f"#{each.level}",
                each.revision,
                one_line(each.comment),
            )
            for each in events
        ),
        tr("The log is empty."),
    )


@command(app, "stats", tr("Show the backlog, the time to decision and the reports by reason."))
def stats(
    target: Target,
    days: Annotated[int, typer.Option(metavar="N", min=1, max=MAX_DAYS)] = 30,
) -> None:
    queue = target.queue()
    counts, figures = queue.counts(), queue.figures(days)
    output.answer(plain(counts) | plain(figures))
    output.facts(
        [
            *((state_name(state), count) for state, count in counts.states.items()),
            (tr("In the pool"), counts.pool),
            (tr("Live bosses"), counts.approved[Kind.BOSS]),
            (tr("Live schematics"), counts.approved[Kind.SCHEMATIC]),
            (tr("Suspended"), counts.suspended),
            (tr("Flagged"), counts.flagged),
            (tr("Median time to decision"), _hours(figures.median_wait)),
            (tr("9 decisions in 10 within"), _hours(figures.slow_wait)),
        ]
    )
    output.say()
    output.table(
        [tr("Reason"), tr("Still open"), tr("Upheld"), tr("Dismissed")],
        [(reason_name(e.reason), e.open, e.upheld, e.dismissed) for e in figures.reports],
    )


def _list_live(found: Iterable[PoolEntry], if_empty: str) -> None:
    entries = list(found)
    listing(
        entries,
        [tr("ID"), tr("Kind"), tr("Name"), tr("Author"), tr("Revision"), tr("Gameplay hash")],
        (
            (e.id, kind_name(e.kind), title_of(e), e.author, e.revision, e.gameplay_hash[:16])
            for e in entries
        ),
        if_empty,
    )


def _hours(seconds: float | None) -> str:
    return "—" if seconds is None else tr("{n} h", n=f"{seconds / 3600:.1f}")


def _pilot(pilot: str) -> str:
    if not pilot:
        return "—"
    return tr("a bot's") if pilot == "bot" else tr("a person's")


def _remarks(level: Level) -> str:
    half_approved = level.state is State.PENDING and level.approved_by
    remarks = (
        level.suspended and tr("Suspended"),
        level.proof is not ProofStatus.VALID and proof_name(level.proof),
        level.claimed_by and tr("claimed by {name}", name=level.claimed_by),
        half_approved and tr("approved by {name}", name=level.approved_by[0]),
        level.open_threads and trn("{n} thread", "{n} threads", level.open_threads),
        level.open_flags and trn("{n} flag", "{n} flags", level.open_flags),
        level.open_reports and trn("{n} report", "{n} reports", level.open_reports),
    )
    return ", ".join(str(remark) for remark in remarks if remark)

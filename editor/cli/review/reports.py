"""Players' reports: filing them, reading them and closing them."""

from functools import partial
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from editor.cli.review.common import (
    CellOption,
    Comment,
    LevelId,
    Target,
    cell_of,
    command,
    done,
    listing,
    one_line,
    when,
)
from editor.cli.review.reading import Limit
from review.queue import every
from review.records import Reason, Report, ReportState
from review.wording import reason_name, report_state_name
from runtime.errors import InputError
from runtime.i18n import tr, trn

app = typer.Typer()

AnyLevel = Annotated[int | None, typer.Argument(metavar="[ID]", help=tr("Only this level's."))]
ReportIds = Annotated[
    list[int] | None, typer.Argument(metavar="REPORT...", help=tr("Ids that 'reports' shows."))
]
OfRoom = Annotated[
    int | None, typer.Option("--room", metavar="ID", help=tr("All this level's open reports."))
]
OfRevision = Annotated[int | None, typer.Option(metavar="N", help=tr("Only on this revision."))]
OfReason = Annotated[
    Reason | None, typer.Option(case_sensitive=False, help=tr("Only for this reason."))
]


@command(app, "report", tr("Report an approved level, as a player."))
def report(
    target: Target,
    id: LevelId,
    reason: Annotated[Reason, typer.Option(case_sensitive=False)],
    comment: Comment = "",
    revision: Annotated[
        int | None, typer.Option(metavar="N", help=tr("The one played, if not the live one."))
    ] = None,
    round: Annotated[int | None, typer.Option(metavar="N", help=tr("The round played."))] = None,
    cell: CellOption = None,
    replay: Annotated[
        Path | None, typer.Option(metavar="FILE", readable=False, help=tr("A replay of the run."))
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help=tr("For a game server: whose report it is."))
    ] = None,
) -> None:
    from runtime.formats.replay_json import dump_replay, load_replay

    filed = target.acting().report(
        id,
        reason,
        comment,
        revision=revision,
        round=round,
        cell=cell_of(cell),
        replay=None if replay is None else dump_replay(load_replay(replay)),
        player=player,
    )
    done(filed, tr("Filed report {id} on revision {n}.", id=filed.id, n=filed.revision))


@command(app, "reports", tr("List reports, oldest first."))
def reports(
    target: Target,
    id: AnyLevel = None,
    revision: OfRevision = None,
    reason: OfReason = None,
    state: Annotated[
        ReportState | None, typer.Option(case_sensitive=False, help=tr("Only those in this state."))
    ] = None,
    limit: Limit = None,
) -> None:
    pages = partial(target.queue().reports, id, revision=revision, reason=reason, state=state)
    found = list(islice(every(pages), limit))
    headers = [tr("ID"), tr("When"), tr("Of"), tr("Revision"), tr("Reason"), tr("State")]
    listing(
        found,
        [*headers, tr("Who"), tr("Remarks"), tr("Comment")],
        (
            (
                each.id,
                when(each.at),
                f"#{each.level}",
                each.revision,
                reason_name(each.reason),
                report_state_name(each.state),
                each.reporter,
                _remarks(each),
                one_line(each.comment),
            )
            for each in found
        ),
        tr("There is no such report that you can see."),
    )


@command(app, "report-groups", tr("Rank the open reports, by level, revision and reason."))
def report_groups(target: Target, id: AnyLevel = None, limit: Limit = None) -> None:
    groups = list(islice(every(partial(target.queue().report_groups, id)), limit))
    headers = [tr("ID"), tr("Name"), tr("Revision"), tr("Reason"), tr("Score")]
    listing(
        groups,
        [*headers, tr("Still open"), tr("Upheld"), tr("Dismissed")],
        (
            (
                g.level,
                g.name,
                g.revision,
                reason_name(g.reason),
                g.score,
                g.open,
                g.upheld,
                g.dismissed,
            )
            for g in groups
        ),
        tr("There is no such report that you can see."),
    )


@command(app, "report-replay", tr("Save the replay that came with a report."))
def report_replay(
    target: Target,
    report: Annotated[int, typer.Argument(metavar="REPORT")],
    out: Annotated[Path, typer.Argument(metavar="OUT", readable=False)],
) -> None:
    from review.exports import write_export

    if (replay := target.queue().report_replay(report)) is None:
        raise InputError(tr("report {id} has no replay that you can see", id=report))
    write_export(out, replay)
    done({"file": str(out)}, tr("Wrote {file}.", file=out))


@command(app, "uphold", tr("Close reports as right. It suspends nothing."))
def uphold(
    target: Target,
    reports: ReportIds = None,
    room: OfRoom = None,
    revision: OfRevision = None,
    reason: OfReason = None,
    comment: Comment = "",
) -> None:
    state = ReportState.UPHELD
    count = _close(target, state, reports, room, revision, reason, comment)
    done({"state": state, "closed": count}, trn("Upheld {n} report.", "Upheld {n} reports.", count))


@command(app, "dismiss", tr("Close reports as wrong."))
def dismiss(
    target: Target,
    reports: ReportIds = None,
    room: OfRoom = None,
    revision: OfRevision = None,
    reason: OfReason = None,
    comment: Comment = "",
) -> None:
    state = ReportState.DISMISSED
    count = _close(target, state, reports, room, revision, reason, comment)
    sentence = trn("Dismissed {n} report.", "Dismissed {n} reports.", count)
    done({"state": state, "closed": count}, sentence)


def _close(
    target: Target,
    outcome: ReportState,
    reports: list[int] | None,
    room: int | None,
    revision: int | None,
    reason: Reason | None,
    comment: str,
) -> int:
    queue = target.acting()
    if room is not None and not reports:
        return queue.close_reports(room, outcome, comment, revision=revision, reason=reason)
    if not reports or (room, revision, reason) != (None, None, None):
        raise InputError(tr("give either the reports' ids, or --room ID and its filters"))
    return (queue.uphold if outcome is ReportState.UPHELD else queue.dismiss)(reports, comment)


def _remarks(report: Report) -> str:
    remarks = (
        tr("record {trust}", trust=report.trust),
        report.round and tr("round {round}", round=report.round),
        report.cell and tr("at {x},{y}", x=report.cell[0], y=report.cell[1]),
        report.has_replay and tr("with a replay"),
    )
    return ", ".join(str(remark) for remark in remarks if remark)

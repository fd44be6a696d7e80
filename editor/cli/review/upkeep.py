"""The queue itself: making it, its settings and rules, verifying, backing up and exporting."""

from pathlib import Path
from typing import Annotated, Any

import typer

from editor.cli.review.common import Target, command, done, group, plain, progress_bar
from editor.cli.support import output
from editor.cli.support.options import RulesetOption, chosen_ruleset
from review import Kind, backup_queue, create_queue
from review.records import DEFAULT_MIN_LEVEL, MAX_LEVEL
from review.wording import proof_name
from runtime.errors import InputError
from runtime.i18n import tr, trn

app = typer.Typer()
ruleset_app = group(tr("Read or change the rules that proofs are played under."))
export_app = group(tr("Write the pool or the log as files."))
app.add_typer(ruleset_app, name="ruleset")
app.add_typer(export_app, name="export")

Out = Annotated[Path, typer.Argument(metavar="OUT", readable=False)]

_MOST_JOBS = 60
_MIN_LEVEL = typer.Option(metavar="N", min=0, max=MAX_LEVEL, help=tr("The level needed to submit."))
_APPROVALS = typer.Option(metavar="N", min=1, max=2, help=tr("How many moderators must approve."))


@command(app, "init", tr("Make an empty queue."))
def init(
    target: Target,
    allow_bot_proofs: Annotated[
        bool, typer.Option("--allow-bot-proofs", help=tr("Accept replays that a bot played."))
    ] = False,
    ruleset: RulesetOption = None,
    min_level: Annotated[int, _MIN_LEVEL] = DEFAULT_MIN_LEVEL,
    approvals: Annotated[int, _APPROVALS] = 1,
) -> None:
    queue = create_queue(
        target.place,
        ruleset=chosen_ruleset(ruleset),
        min_level=min_level,
        allow_bot_proofs=allow_bot_proofs,
        approvals=approvals,
    )
    done(queue.policy(), tr("Made an empty queue at {place}.", place=target.place))


@command(app, "settings", tr("Show the queue's settings, or change some."))
def settings(
    target: Target,
    approvals: Annotated[int | None, _APPROVALS] = None,
    min_level: Annotated[int | None, _MIN_LEVEL] = None,
    allow_bot_proofs: Annotated[
        bool | None,
        typer.Option(
            "--allow-bot-proofs/--refuse-bot-proofs", help=tr("Accept replays that a bot played.")
        ),
    ] = None,
    claim_minutes: Annotated[
        int | None, typer.Option(metavar="N", help=tr("Minutes that a claim lasts"))
    ] = None,
    reports_per_hour: Annotated[
        int | None, typer.Option(metavar="N", help=tr("Reports per player and hour"))
    ] = None,
) -> None:
    changes: dict[str, Any] = {
        "approvals": approvals,
        "min_level": min_level,
        "allow_bot_proofs": allow_bot_proofs,
        "claim_minutes": claim_minutes,
        "reports_per_hour": reports_per_hour,
    }
    queue, is_change = target.queue(), any(value is not None for value in changes.values())
    policy = queue.configure(**changes) if is_change else queue.policy()
    output.answer(plain(policy))
    output.facts(
        [
            (tr("Approvals needed"), policy.approvals),
            (tr("Level needed to submit"), policy.min_level),
            (tr("Accept bots' proofs"), tr("yes") if policy.allow_bot_proofs else tr("no")),
            (tr("Minutes that a claim lasts"), policy.claim_minutes),
            (tr("Reports per player and hour"), policy.reports_per_hour),
            (tr("Ruleset"), policy.ruleset_hash[:16]),
        ]
    )


@command(ruleset_app, "get", tr("Write the queue's ruleset to a file."))
def get_ruleset(target: Target, out: Out) -> None:
    from review.exports import write_export
    from runtime.formats.ruleset_yaml import dump_ruleset

    queue = target.queue()
    write_export(out, dump_ruleset(queue.ruleset()))
    answer = {"file": str(out), "ruleset_hash": queue.policy().ruleset_hash}
    done(answer, tr("Wrote {file}.", file=out))


@command(ruleset_app, "set", tr("Change the queue's ruleset. Follow it with 'reverify'."))
def set_ruleset(
    target: Target,
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", readable=False)] = None,
    standard: Annotated[
        bool, typer.Option("--standard", help=tr("Go back to the standard rules."))
    ] = False,
) -> None:
    if standard == (file is not None):
        raise InputError(tr("give either a ruleset file or --standard"))
    policy = target.queue().change_ruleset(chosen_ruleset(file))
    done(policy, tr("Changed the ruleset. Run 'review reverify' to see which proofs still hold."))


@command(app, "reverify", tr("Play every approved proof again, and flag those that fail."))
def reverify(
    target: Target,
    jobs: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, max=_MOST_JOBS, help=tr("How many processes to use.")),
    ] = None,
) -> None:
    queue = target.queue()
    with progress_bar(tr("Playing the proofs…")) as progress:
        result = queue.reverify(jobs=jobs, progress=progress)
    output.answer(plain(result))
    output.say(
        tr(
            "Proofs in the pool: {valid} valid, {outdated} outdated, {invalid} invalid.",
            **plain(result),
        )
    )
    if result.failures:
        attempts = {None: "", True: tr("cleared it"), False: tr("did not clear it")}
        output.table(
            [tr("ID"), tr("Name"), tr("Revision"), tr("Proof"), tr("A bot"), tr("Reason")],
            [
                (f.id, f.name, f.revision, proof_name(f.status), attempts[f.bot_cleared], f.reason)
                for f in result.failures
            ],
        )
        raise typer.Exit(output.NO)


@command(app, "backup", tr("Copy the queue to a new file, even while others use it."))
def backup(target: Target, out: Out) -> None:
    backup_queue(target.place, out)
    done({"file": str(out)}, tr("Backed the queue up to {file}.", file=out))


@command(export_app, "pool", tr("Write the approved rooms, with an index, into a new folder."))
def export_pool(
    target: Target,
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", readable=False)],
    kind: Annotated[
        Kind,
        typer.Option(case_sensitive=False, help=tr("Write the approved levels of this kind.")),
    ] = Kind.ROOM,
) -> None:
    from review import exports

    queue = target.queue()
    with progress_bar(tr("Exporting the pool…")) as progress:
        count = exports.export_pool(queue, folder, progress, kind=kind)
    sentence = trn("Wrote {n} level to {file}.", "Wrote {n} levels to {file}.", count, file=folder)
    done({"folder": str(folder), "levels": count}, sentence)


@command(export_app, "log", tr("Write the whole log as CSV, for a spreadsheet."))
def export_log(target: Target, out: Out) -> None:
    from review import exports

    count = exports.export_log(target.queue(), out)
    sentence = trn("Wrote {n} entry to {file}.", "Wrote {n} entries to {file}.", count, file=out)
    done({"file": str(out), "entries": count}, sentence)

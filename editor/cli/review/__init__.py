"""`review`: the queue, from a terminal."""

from editor.cli.review import accounts, decisions, discussion, reading, reports, upkeep
from editor.cli.review.common import group
from runtime.i18n import tr

app = group(tr("Submit levels to a review queue, decide on them, and look after the queue."))

for _title, _module in (
    (tr("Look"), reading),
    (tr("Submit and decide"), decisions),
    (tr("Discuss"), discussion),
    (tr("Players' reports"), reports),
    (tr("Accounts and removals"), accounts),
    (tr("The queue"), upkeep),
):
    for _entry in (*_module.app.registered_commands, *_module.app.registered_groups):
        _entry.rich_help_panel = _title
    app.registered_commands += _module.app.registered_commands
    app.registered_groups += _module.app.registered_groups

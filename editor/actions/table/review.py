"""The moderators' menus."""

from editor.actions.table.entries import Action, menu
from runtime.i18n import mark

REVIEW = menu(
    mark("Review"),
    "review",
    # No bare letters: here, typing is the start of a comment.
    (
        Action("review.approve", mark("Approve"), ("Ctrl+Shift+Y",), "check"),
        Action(
            "review.request_changes",
            mark("Request changes"),
            ("Ctrl+Enter", "Ctrl+Return"),
            "comment-edit-outline",
        ),
        Action("review.reject", mark("Reject…"), ("Ctrl+Shift+N",), "close-circle-outline"),
        Action("review.replies", mark("Saved replies"), ("Ctrl+I",), "message-bookmark-outline"),
    ),
    (
        Action("review.claim", mark("Claim"), ("Ctrl+K",), "account-lock-outline"),
        Action(
            "review.release",
            mark("Release the claim"),
            ("Ctrl+Shift+K",),
            "account-lock-open-outline",
        ),
        Action("review.flag", mark("Flag…"), ("Ctrl+Shift+F",), "flag-outline"),
        Action("review.note", mark("Add a note…"), ("Ctrl+Shift+M",), "note-plus-outline"),
    ),
    (
        Action("review.thread", mark("New thread"), ("Ctrl+Shift+T",), "map-marker-plus-outline"),
        Action(
            "review.resolve",
            mark("Resolve the thread"),
            ("Ctrl+Shift+R",),
            "map-marker-check-outline",
        ),
    ),
    (
        Action("review.uphold", mark("Uphold the chosen reports"), ("Ctrl+Shift+H",)),
        Action("review.dismiss", mark("Dismiss the chosen reports"), ("Ctrl+Shift+D",)),
    ),
    (
        Action("review.suspend", mark("Suspend…"), (), "pause-octagon-outline"),
        Action("review.restore", mark("Restore…"), (), "restore"),
        Action("review.mute", mark("Mute the author…"), (), "volume-off"),
        Action("review.unmute", mark("Unmute the author…"), (), "volume-high"),
        Action("review.remove", mark("Remove a text or an image…"), (), "eraser"),
    ),
    (
        Action("review.revise", mark("Edit and send a new revision"), (), "pencil"),
        Action("review.withdraw", mark("Withdraw…"), (), "undo-variant"),
    ),
)

QUEUE = menu(
    mark("Queue"),
    "review",
    (
        Action("review.next", mark("Next level"), ("Alt+Down",), "arrow-down"),
        Action("review.previous", mark("Previous level"), ("Alt+Up",), "arrow-up"),
        Action("review.back", mark("Back to the last decision"), ("Alt+Left",), "arrow-u-left-top"),
        Action("review.search", mark("Search"), ("Ctrl+F",), "magnify"),
        Action("review.filter", mark("Choose a filter"), ("Ctrl+L",), "filter-outline"),
        Action("review.refresh", mark("Refresh"), ("Ctrl+R",), "refresh"),
    ),
    (
        Action("review.play", mark("Play it myself"), ("F5",), "gamepad-variant-outline"),
        Action("review.proof", mark("Watch the proof"), ("F6",), "movie-open-outline"),
        Action("review.room", mark("Show the level"), ("F7",), "map-outline"),
        Action("review.changes", mark("Show the changes"), ("F8",), "compare"),
    ),
    (
        Action("review.next_thread", mark("Next thread"), ("F3",)),
        Action("review.previous_thread", mark("Previous thread"), ("Shift+F3",)),
        Action("review.next_revision", mark("Next revision"), ("Alt+PgDown",)),
        Action("review.previous_revision", mark("Previous revision"), ("Alt+PgUp",)),
    ),
    (
        Action("review.next_panel", mark("Next panel"), ("Ctrl+Tab",)),
        Action("review.previous_panel", mark("Previous panel"), ("Ctrl+Shift+Tab",)),
        Action("review.next_page", mark("Next page"), ("Ctrl+PgDown",)),
        Action("review.previous_page", mark("Previous page"), ("Ctrl+PgUp",)),
    ),
)

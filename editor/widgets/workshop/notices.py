"""What a player has to be told: a refund, an interrupted run, a file that cannot be read."""

from editor.profile_link import ProfileLink
from editor.widgets.common import Banner, button, tooltip
from runtime.i18n import tr

_MOST_SHOWN = 3


class NoticeBanner(Banner):
    """Closing it in one workspace closes it in all."""

    def __init__(self, player: ProfileLink) -> None:
        super().__init__()
        self._player = player
        self._shown: tuple[str, ...] = ()
        self.closed.connect(player.dismiss_notices)
        player.changed.connect(self.refresh)

    def refresh(self) -> None:
        notices = self._player.notices
        if notices == self._shown:
            return
        self._shown = notices
        if not notices:
            self.hide()
            return
        lines = list(notices[:_MOST_SHOWN])
        if len(notices) > _MOST_SHOWN:
            lines.append(tr("And {count} more.", count=len(notices) - _MOST_SHOWN))
        got_it = button(tr("Got it"), self._player.dismiss_notices)
        self.say("\n".join(lines), got_it, tone="warning")
        self.setToolTip(tooltip("\n".join(notices)))

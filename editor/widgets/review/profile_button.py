"""Who you are, at the foot of the rail, and the menu that changes it."""

from functools import partial
from operator import methodcaller

from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QToolButton

from editor.queue_link import QueueLink
from editor.theme import colour, icon
from editor.widgets.common import literal, set_role, show_error, tooltip
from editor.widgets.dialog import NameDialog
from review.records import Account
from review.wording import role_name
from review.workflow import MODERATORS
from runtime.i18n import tr

_DISC = 28
_LISTED = 12
_CAPTION_SIZES = (11, 10, 9)


def describe(account: Account) -> str:
    role = role_name(account.role)
    if account.name == role:
        return tr("{name} · level {level}", name=account.name, level=account.level)
    return tr("{name} · {role}, level {level}", name=account.name, role=role, level=account.level)


def _glyph(account: Account) -> str:
    return "shield-account" if account.role in MODERATORS else "account"


class ProfileButton(QToolButton):
    def __init__(self, link: QueueLink, width: int = 64) -> None:
        super().__init__()
        self._link = link
        self.profiles_menu = QMenu(self)
        self.setFixedSize(width, 58)
        set_role(self, "rail")
        self.clicked.connect(self._offer_profiles)
        link.changed.connect(self._show_profile)
        self._show_profile()

    def caption(self) -> tuple[str, QFont]:
        """The profile's name, in smaller letters before it is cut short."""
        name = self._link.profile.name if self._link.profile else tr("Profile")
        font = QFont(self.font())
        for pixels in _CAPTION_SIZES:
            font.setPixelSize(pixels)
            if QFontMetrics(font).horizontalAdvance(name) < self.width():
                return name, font
        return QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, self.width()), font

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        profile = self._link.profile
        disc = QRect((self.width() - _DISC) // 2, 6, _DISC, _DISC)
        caption = QRect(0, disc.bottom() + 3, self.width(), self.height() - disc.bottom() - 6)
        if self._link.error:
            fill, glyph = "surface", icon("alert", "warning")
        elif profile is None:
            fill, glyph = "surface", icon("account-outline", "muted")
        elif profile.role in MODERATORS:
            fill, glyph = "accent", icon(_glyph(profile), "on_accent")
        else:
            fill, glyph = "selection", icon(_glyph(profile), "accent_text")
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour(fill))
            painter.drawEllipse(QRectF(disc))
            glyph.paint(painter, disc.adjusted(5, 5, -5, -5))
            name, font = self.caption()
            painter.setFont(font)
            painter.setPen(colour("muted"))
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, name)

    def _show_profile(self) -> None:
        profile = self._link.profile
        who = describe(profile) if profile else tr("No profile yet")
        self.setToolTip(tooltip(self._link.error or who + "\n" + tr("Switch or add a profile")))
        self.setAccessibleName(who)
        self.update()

    def _offer_profiles(self) -> None:
        link, menu = self._link, self.profiles_menu
        if link.error:
            show_error(self, tr("The review queue cannot be opened"), link.error)
            link.refresh()
            return
        menu.clear()
        listed = [p for n, p in enumerate(link.profiles) if n < _LISTED or p == link.profile]
        for profile in listed:
            glyph = "check" if profile == link.profile else _glyph(profile)
            action = menu.addAction(icon(glyph), literal(describe(profile)))
            action.triggered.connect(partial(self._switch, profile.name))
        if len(listed) < len(link.profiles):
            menu.addAction(icon("magnify"), tr("Another account…")).triggered.connect(self._find)
        menu.addSeparator()
        if link.profiles:
            menu.addAction(icon("plus"), tr("Add a profile…")).triggered.connect(self._add)
        else:
            menu.addAction(icon("plus"), tr("Set up profiles…")).triggered.connect(self._set_up)
        foot = QPoint(self.width() + 4, self.height() - menu.sizeHint().height())
        menu.popup(self.mapToGlobal(foot))

    def _switch(self, name: str, checked: bool = False) -> None:
        self._link.switch_to(name)

    def _find(self) -> None:
        def look_up() -> None:
            failed = partial(show_error, self, tr("Switch profile"))
            question = methodcaller("account", dialog.name.text())
            self._link.ask(self, question, lambda account: self._switch(account.name), failed)

        dialog = NameDialog(self.window(), tr("Switch profile"), tr("Switch"), "")
        dialog.accepted.connect(look_up)
        dialog.open()

    def _add(self) -> None:
        from editor.widgets.review.profile_dialog import ProfileDialog

        ProfileDialog(self.window(), self._link).open()

    def _set_up(self) -> None:
        from editor.widgets.review.welcome import WelcomeDialog

        WelcomeDialog(self.window(), self._link).open()

"""The queue's accounts, beside its settings and its upkeep."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QScrollArea, QStackedWidget, QWidget

from editor.queue_link import QueueLink
from editor.widgets.common import (
    Banner,
    EmptyState,
    allow,
    button,
    column,
    framed,
    label,
    row,
)
from editor.widgets.review.admin.account_dialogs import AccountDialog, MeasureDialog
from editor.widgets.review.admin.page import MARGIN, ModeratorsPage, why_not
from editor.widgets.review.admin.policy import PolicyCard
from editor.widgets.review.admin.table import PAGE, Column, PagedTable
from editor.widgets.review.admin.upkeep import Upkeep
from review.records import MAX_ACCOUNT_NAME, Account, Action
from review.wording import role_name
from review.workflow import MODERATORS, why_cannot_manage
from runtime.errors import quoted
from runtime.i18n import tr

_TYPING_MS = 150
_SIDE_WIDTH = 400


class AccountsPage(ModeratorsPage):
    def __init__(self, link: QueueLink) -> None:
        super().__init__(link)
        self.banner = Banner()
        self.search = QLineEdit(maxLength=MAX_ACCOUNT_NAME, clearButtonEnabled=True)
        self.search.setPlaceholderText(tr("Search by name"))
        self.search.setAccessibleName(tr("Search by name"))
        self.search.setFixedWidth(220)
        self.table = PagedTable(link, _columns(), lambda account: account.name)
        self.table.setSelectionMode(PagedTable.SelectionMode.SingleSelection)
        self.table.setAccessibleName(tr("Accounts"))
        self.empty = EmptyState(
            "account-search-outline", tr("No account has that name. Try fewer letters, or add it.")
        )
        self.add = button(tr("Add…"), self._add, glyph="plus")
        self.change = button(tr("Role and level…"), self._change)
        self.mute = button(tr("Mute…"), self._mute)
        self.unname = button(tr("Remove the name…"), self._unname, "danger")
        self.policy = PolicyCard(link, self.banner)
        self.upkeep = Upkeep(link, self.banner)
        body = row(self._build_list(), self._build_side(), margin=MARGIN, spacing=MARGIN)
        self.set_content(column(self.banner, body, spacing=0))
        self.setFocusProxy(self.search)

        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MS)
        self._typing.timeout.connect(lambda: self._list(afresh=True))
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self.table.setFocus)
        self.table.activated.connect(self.change.click)
        self.table.loaded.connect(self._listed)
        self.table.chosen.connect(self._allow)
        self.table.failed.connect(self.fail)

    def load(self) -> None:
        self._list()
        self._allow()
        self.policy.follow()
        self.upkeep.follow()

    def _build_list(self) -> QWidget:
        self._listing = QStackedWidget()
        self._listing.addWidget(self.table)
        self._listing.addWidget(self.empty)
        head = row(label(tr("Accounts"), "title"), None, self.search, self.add)
        foot = row(self.change, self.mute, None, self.unname)
        return framed(column(head, self._listing, foot, margin=MARGIN, spacing=MARGIN), "card")

    def _build_side(self) -> QWidget:
        side = QScrollArea(widgetResizable=True)
        side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side.setWidget(framed(column(self.policy, self.upkeep, None, spacing=MARGIN), "page"))
        side.setFixedWidth(max(_SIDE_WIDTH, self.upkeep.minimumSizeHint().width() + MARGIN))
        return side

    @property
    def _account(self) -> Account | None:
        return next(iter(self.table.selected()), None)

    def _list(self, afresh: bool = False) -> None:
        typed = self.search.text()
        self.table.load(lambda q, after: q.accounts(search=typed, after=after, limit=PAGE), afresh)

    def _listed(self) -> None:
        self._listing.setCurrentWidget(self.table if self.table.items else self.empty)

    def _why_not_manage(self, action: Action) -> str | None:
        if self._account is None:
            return why_not(self.link, action) or tr("Choose an account first.")
        return why_cannot_manage(action, self.link.profile, self._account)

    def _allow(self) -> None:
        is_muted = self._account is not None and self._account.muted
        self.mute.setText(tr("Unmute…") if is_muted else tr("Mute…"))
        allow(self.add, why_not(self.link, Action.ADD_ACCOUNT))
        allow(self.change, self._why_not_manage(Action.CHANGE_ACCOUNT))
        allow(self.mute, self._why_not_manage(Action.UNMUTE if is_muted else Action.MUTE))
        allow(self.unname, self._why_not_manage(Action.REMOVE_ACCOUNT_NAME))

    def _add(self) -> None:
        dialog = AccountDialog(self, self.link)
        dialog.changed.connect(self._added)
        dialog.open()

    def _added(self, account: Account) -> None:
        self.search.clear()
        self.banner.say(tr("Added {name}.", name=quoted(account.name)), tone="success")

    def _change(self) -> None:
        AccountDialog(self, self.link, self._account).open()

    def _mute(self) -> None:
        if (account := self._account) is None:
            return
        name = account.name
        if account.muted:
            text = tr("{name} will be able to take part again.", name=quoted(name))
            MeasureDialog(
                self, self.link, tr("Unmute"), text, lambda q, c: q.unmute(name, c)
            ).open()
        else:
            text = tr(
                "{name} will not be able to submit, reply or report. Its levels stay live.",
                name=quoted(name),
            )
            MeasureDialog(self, self.link, tr("Mute"), text, lambda q, c: q.mute(name, c)).open()

    def _unname(self) -> None:
        if (account := self._account) is None:
            return
        name = account.name
        text = tr(
            "The name {name} will be erased everywhere, and the account will get a numbered one. "
            "This cannot be undone.",
            name=quoted(name),
        )
        verb = tr("Remove the name")
        MeasureDialog(
            self, self.link, verb, text, lambda q, c: q.remove_account_name(name, c)
        ).open()


def _columns() -> list[Column[Account]]:
    def standing(account: Account) -> str:
        return tr("Muted") if account.muted else tr("Demo") if account.demo else ""

    def standing_tone(account: Account) -> str:
        return "error" if account.muted else "muted"

    def role_tone(account: Account) -> str:
        return "accent_text" if account.role in MODERATORS else "text"

    return [
        Column(tr("Name"), lambda account: account.name),
        Column(tr("Role"), lambda account: role_name(account.role), 120, tone=role_tone),
        Column(tr("Status"), standing, 80, tone=standing_tone),
        Column(tr("Level"), lambda account: account.level, 64, True),
        Column(tr("Reports upheld"), lambda account: account.upheld, 120, True, lambda _: "muted"),
        Column(tr("Dismissed"), lambda account: account.dismissed, 84, True, lambda _: "muted"),
    ]

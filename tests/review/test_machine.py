"""Any account tries anything, in any order. A model built from the acknowledged actions alone says
what the pool must hold."""

import shutil
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from hypothesis.stateful import run_state_machine_as_test as run

from review import Bundle, Refused, Role, create_queue, open_queue
from review.records import Action, Reason, ReportState
from runtime import InputError, gameplay_hash, standard_ruleset
from tests.review.bundles import bundle, clear_of, small_room

ROLES = {role.value: role for role in Role} | {"second": Role.MODERATOR}
JUDGES = (Role.MODERATOR, Role.ADMIN)
UNPROVED_LIFE = 9


def mostly(*usual):
    return st.sampled_from([*usual * 8, *ROLES])


ANYONE, AUTHORS = st.sampled_from(list(ROLES)), mostly("creator")
MODERATORS, ADMINS = mostly("moderator", "second"), mostly("admin")
ROOMS, FEW, BEHIND = st.integers(1, 2), st.integers(1, 3), st.sampled_from([0, 0, 0, 1])


@cache
def submissions():
    unproved = small_room(life=UNPROVED_LIFE)
    idle = clear_of(unproved).model_copy(update={"inputs": (((40, 0),),)})
    return [
        *(bundle(name, life) for name in "AB" for life in (1, 2)),
        Bundle.of_room(small_room("Renamed"), None),
        Bundle.of_room(unproved, None),
        Bundle.of_room(unproved, idle),
        Bundle.of_room(unproved, bundle().replay()),
    ]


class Moderation(RuleBasedStateMachine):
    def __init__(self, path, done):
        super().__init__()
        self.done, self.now = done, datetime(2030, 1, 1, tzinfo=UTC)
        self.queues = {name: open_queue(path, name, clock=lambda: self.now) for name in ROLES}
        self.queue = open_queue(path, clock=lambda: self.now)
        self.roles, self.muted, self.needed = dict(ROLES), set(), 1
        self.authors, self.latest, self.live, self.suspended = {}, Counter(), {}, set()
        self.approvers, self.open_threads, self.log = defaultdict(set), {}, []

    def attempt(self, who, action, *arguments, **options):
        try:
            result = getattr(self.queues[who], action)(*arguments, **options)
        except (Refused, InputError):
            assert len(self.queue.whole_log().items) == len(self.log)
            return None
        assert who not in self.muted or action in ("withdraw", "release")
        self.done[action] += 1
        return result

    @initialize(needed=st.integers(1, 2))
    def start_with_two_rooms(self, needed):
        self.log = self.queue.whole_log().items
        self.submit("creator", 0, None)
        self.submit("creator", 3, None)
        self.configure_and_wait("admin", needed)
        for who in ("moderator", "second")[:needed]:
            self.the_pool_holds_what_is_proved_approved_and_not_suspended()
            self.approve(who, 1, 0)

    @rule(who=AUTHORS, which=st.integers(0, 7), revises=st.sampled_from([1, 2, None]))
    def submit(self, who, which, revises):
        if level := self.attempt(who, "submit", submissions()[which], revises=revises):
            assert self.authors.setdefault(level.id, who) == who
            self.latest[level.id] += 1

    @rule(who=MODERATORS, id=ROOMS, behind=BEHIND)
    def approve(self, who, id, behind):
        if self.attempt(who, "approve", id, revision := self.latest[id] - behind):
            assert self.roles[who] in JUDGES and who != self.authors[id]
            assert not behind and id not in self.open_threads.values()
            self.approvers[id, revision].add(who)
            if len(self.approvers[id, revision]) >= self.needed:
                self.live[id] = revision

    @rule(who=MODERATORS, id=ROOMS, which=st.integers(0, 7))
    def revise_and_approve(self, who, id, which):
        self.submit("creator", which, id)
        self.log = self.queue.whole_log().items
        self.approve(who, id, 0)

    @rule(
        who=MODERATORS, id=ROOMS, behind=BEHIND, how=st.sampled_from(["request_changes", "reject"])
    )
    def turn_down(self, who, id, behind, how):
        if self.attempt(who, how, id, self.latest[id] - behind, "No."):
            assert self.roles[who] in JUDGES and not behind

    @rule(who=AUTHORS, id=ROOMS, behind=BEHIND)
    def withdraw(self, who, id, behind):
        if self.attempt(who, "withdraw", id, revision := self.latest[id] - behind):
            assert who == self.authors[id]
            if self.live.get(id) == revision:
                del self.live[id]

    @rule(who=MODERATORS, id=ROOMS)
    def suspend_or_restore(self, who, id):
        if self.attempt(who, "restore" if id in self.suspended else "suspend", id, "Why."):
            assert self.roles[who] in JUDGES
            self.suspended ^= {id}

    @rule(who=MODERATORS, id=ROOMS, then=st.sets(st.sampled_from(["reply", "resolve", "reopen"])))
    def discuss(self, who, id, then):
        if thread := self.attempt(who, "open_thread", id, self.latest[id], "Here."):
            self.open_threads[thread.id] = id
        for action in sorted(then, reverse=True):
            self.log = self.queue.whole_log().items
            if thread := self.attempt(who, action, max(self.open_threads, default=1), "So."):
                self.open_threads[thread.id] = None if thread.resolved else thread.level

    @rule(who=ANYONE, id=ROOMS, reason=st.sampled_from(Reason))
    def report(self, who, id, reason):
        if report := self.attempt(who, "report", id, reason):
            assert report.revision == self.live[id]

    @rule(who=MODERATORS, id=FEW, action=st.sampled_from(range(11)))
    def moderate(self, who, id, action):
        name, *arguments = [
            ("claim", id),
            ("release", id),
            ("flag", id, "Look."),
            ("clear_flag", id),
            ("note", id, "Hm."),
            ("uphold", [id]),
            ("dismiss", [id]),
            ("close_reports", id, ReportState.UPHELD),
            ("save_reply", "Title", "Text."),
            ("reverify",),
            ("claim", 1),
        ][action]
        if self.attempt(who, name, *arguments) is not None:
            assert self.roles[who] in JUDGES

    @rule(who=ADMINS, id=ROOMS, action=st.sampled_from(range(6)))
    def administer(self, who, id, action):
        name, *arguments = [
            ("remove_text", self.log[-1].id),
            ("remove_name", id, 1),
            ("remove_image", id, 1, "none.png"),
            ("add_account", "Passer-by", Role.PLAYER),
            ("remove_account_name", "Passer-by"),
            ("change_ruleset", standard_ruleset()),
        ][action]
        if self.attempt(who, name, *arguments):
            assert self.roles[who] is Role.ADMIN

    @rule(who=ADMINS, whom=ANYONE, role=st.sampled_from([None, *Role]))
    def manage(self, who, whom, role):
        if role is None:
            if self.attempt(who, "unmute" if whom in self.muted else "mute", whom):
                self.muted ^= {whom}
        elif self.attempt(who, "change_account", whom, role=role):
            assert self.roles[who] is Role.ADMIN
            self.roles[whom] = role

    @rule(who=ADMINS, needed=st.integers(1, 2))
    def configure_and_wait(self, who, needed):
        self.now += timedelta(minutes=20)
        if self.attempt(who, "configure", approvals=needed):
            self.needed = needed

    @invariant()
    def the_pool_holds_what_is_proved_approved_and_not_suspended(self):
        pool = self.queue.pool().items
        expected = {id: n for id, n in self.live.items() if id not in self.suspended}
        assert {entry.id: entry.revision for entry in pool} == expected
        proven = {gameplay_hash(small_room(life=life)) for life in (1, 2)}
        assert {entry.gameplay_hash for entry in pool} <= proven

    @invariant()
    def the_log_only_grows(self):
        before, self.log = self.log, self.queue.whole_log().items
        kept = [[(e.id, e.actor, e.action) for e in log] for log in (before, self.log)]
        assert kept[1][: len(before)] == kept[0]

    def teardown(self):
        for level in self.queue.levels().items:
            reports = self.queue.reports(level.id, state=ReportState.OPEN).items
            groups = self.queue.report_groups(level.id).items
            assert level.open_reports == len(reports) == sum(each.open for each in groups)
            assert sum(each.score for each in groups) == sum(each.trust for each in reports)
            assert level.open_flags == sum(not f.cleared for f in self.queue.flags(level.id))
            assert level.open_threads == sum(not t.resolved for t in self.queue.threads(level.id))
            assert level.state == self.queue.revisions(level.id)[-1].state


def test_nothing_unproved_unapproved_or_suspended_is_ever_in_the_pool(tmp_path):
    queue = create_queue(empty := tmp_path / "empty.sqlite")
    for name, role in ROLES.items():
        queue.add_account(name, role)
    copies, done = (shutil.copy(empty, tmp_path / f"{n}.sqlite") for n in count()), Counter()
    run(
        lambda: Moderation(next(copies), done),
        settings=settings(max_examples=14, stateful_step_count=40),
    )
    # A walk that is only ever refused would prove nothing.
    assert len(done) > len(Action) // 2, done

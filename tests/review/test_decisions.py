from dataclasses import replace

import pytest

from review import Bundle, Queue, Refused, Role, wording
from review.records import Action
from review.workflow import TRANSITIONS
from runtime import InputError
from tests.review.bundles import PNG, bundle, proved, small_room


def test_every_action_has_a_rule_a_name_and_a_method():
    assert set(TRANSITIONS) == set(Action)
    for action in Action:
        assert wording.action_name(action) and callable(getattr(Queue, action.value))


@pytest.mark.parametrize("decision", ["approve", "request_changes", "reject"])
def test_a_decision_on_a_revision_that_was_replaced_is_refused(team, decision):
    team.creator.submit(bundle())
    team.creator.submit(bundle(life=2), revises=1)
    with pytest.raises(Refused, match="Revision 1 is stale"):
        getattr(team.moderator, decision)(1, 1, "Seen.")
    assert [each.state for each in team.queue.revisions(1)] == ["withdrawn", "pending"]


def test_a_rejection_is_final_unless_an_earlier_revision_is_live(team):
    team.creator.submit(bundle("Bad"))
    assert team.moderator.reject(1, 1, "No.").state == "rejected"
    with pytest.raises(Refused, match="was rejected"):
        team.creator.submit(bundle(life=2), revises=1)
    team.publish()
    team.creator.submit(bundle(life=2), revises=2)
    team.moderator.reject(2, 2, "No.")
    assert team.creator.submit(bundle(life=3), revises=2).revision == 3
    assert team.pool() == [(2, 1)]


def test_an_author_withdraws_a_successor_and_then_the_live_revision(team):
    team.publish()
    team.creator.submit(bundle(life=2), revises=1)
    with pytest.raises(Refused, match="Only its author"):
        team.moderator.withdraw(1)
    assert team.creator.withdraw(1).state == "withdrawn"
    with pytest.raises(Refused, match="was withdrawn"):
        team.creator.withdraw(1)
    assert team.pool() == [(1, 1)]
    assert team.creator.withdraw(1, 1).live_revision is None
    assert team.pool() == []


def test_suspension_outlasts_a_new_approval_until_it_is_undone(team):
    team.publish()
    with pytest.raises(Refused, match="Only a moderator"):
        team.join("Game", Role.GAME).suspend(1, "Too many reports.")
    team.moderator.suspend(1, "Blocked.")
    team.creator.submit(bundle(life=2), revises=1)
    team.moderator.approve(1, 2)
    assert team.pool() == []
    team.moderator.restore(1)
    assert team.pool() == [(1, 2)]
    with pytest.raises(Refused, match="not suspended"):
        team.moderator.restore(1)


def test_a_new_name_needs_review_but_no_new_proof(team):
    team.publish()
    renamed = Bundle.of_room(small_room("Hallway"), None)
    with pytest.raises(Refused, match="needs a proof"):
        team.creator.submit(renamed)
    with pytest.raises(Refused, match="plays differently"):
        team.creator.submit(Bundle.of_room(small_room(life=2), None), revises=1)
    assert team.creator.submit(renamed, revises=1).state == "pending"
    assert team.queue.pool().items[0].name == "Corridor"
    team.moderator.approve(1, 2)
    assert team.queue.pool().items[0].name == "Hallway"
    assert team.queue.bundle(1, 2).proof == bundle().proof


def test_the_same_room_is_not_submitted_twice_while_it_stands(team):
    team.creator.submit(bundle())
    for revises in (None, 1):
        with pytest.raises(Refused, match="revision 1 of #1"):
            team.creator.submit(bundle(), revises=revises)
    team.moderator.approve(1, 1)
    with pytest.raises(Refused, match="revision 1 of #1"):
        team.creator.submit(bundle())
    team.creator.withdraw(1)
    assert team.creator.submit(bundle()).id == 2


def test_a_redrawn_image_is_a_new_revision(team):
    drawn = proved(small_room(sprite="foe.png"), images={"foe.png": PNG})
    team.creator.submit(drawn)
    redrawn = replace(drawn, files={"foe.png": PNG + b"!"})
    assert team.creator.submit(redrawn, revises=1).revision == 2


def test_a_claim_keeps_others_off_until_it_expires(team):
    other = team.join("Other", Role.MODERATOR)
    team.creator.submit(bundle())
    assert team.moderator.claim(1).claimed_by == "Moderator"
    team.wait(minutes=29)
    for act in (other.claim, other.release, lambda id: other.approve(id, 1)):
        with pytest.raises(Refused, match="'Moderator' has claimed"):
            act(1)
    team.wait(minutes=2)
    assert (team.queue.level(1).claimed_by, team.queue.counts().claimed) == (None, 0)
    other.claim(1)
    assert other.approve(1, 1).claimed_by is None


def test_a_claim_ends_by_an_admin_s_hand_or_with_its_holder_s_role(team):
    admin = team.join("Admin", Role.ADMIN)
    team.creator.submit(bundle())
    team.moderator.claim(1)
    assert admin.release(1).claimed_by is None
    team.moderator.claim(1)
    admin.change_account("Moderator", role=Role.PLAYER)
    assert team.queue.level(1).claimed_by is None


def test_two_approvals_are_two_moderators_on_one_revision(team):
    other = team.join("Other", Role.MODERATOR)
    team.queue.configure(approvals=2)
    team.creator.submit(bundle())
    first = team.moderator.approve(1, 1)
    assert (first.state, first.approved_by) == ("pending", ("Moderator",))
    with pytest.raises(Refused, match="another's"):
        team.moderator.approve(1, 1)
    team.creator.submit(bundle(life=2), revises=1)
    assert other.approve(1, 2).state == "pending"
    assert team.moderator.approve(1, 2).approved_by == ("Other", "Moderator")
    assert team.pool() == [(1, 2)]


def test_lowering_the_setting_strands_no_room(team):
    team.queue.configure(approvals=2)
    team.publish()
    team.queue.configure(approvals=1)
    assert team.moderator.approve(1, 1).state == "approved"
    with pytest.raises(InputError, match="from 1 to 2"):
        team.queue.configure(approvals=3)


def test_only_admins_manage_accounts_and_settings(team):
    admin = team.join("Admin", Role.ADMIN)
    for act in (
        lambda queue: queue.add_account("New", Role.ADMIN),
        lambda queue: queue.change_account("Creator", level=31),
        lambda queue: queue.configure(min_level=1),
        lambda queue: queue.change_ruleset(queue.ruleset()),
    ):
        with pytest.raises(Refused, match="Only an admin"):
            act(team.moderator)
        act(admin)
    assert (team.queue.account("creator").level, team.queue.policy().min_level) == (31, 1)
    with pytest.raises(Refused, match="own role"):
        admin.change_account("Admin", role=Role.PLAYER)
    changed = team.queue.whole_log(newest_first=True).items[2]
    assert (changed.actor, changed.account, changed.comment) == ("Admin", "Creator", "level: 31")


def test_a_muted_account_can_only_withdraw(team):
    team.publish()
    thread = team.moderator.open_thread(1, 1, "Why?")
    assert team.moderator.mute("Creator", "Insults.").muted
    for act in (
        lambda: team.creator.submit(bundle("New")),
        lambda: team.creator.reply(thread.id, "More insults."),
        lambda: team.creator.report(1, "other"),
    ):
        with pytest.raises(Refused, match="muted"):
            act()
    team.creator.withdraw(1)
    team.moderator.unmute("Creator")
    assert team.creator.submit(bundle("New")).id == 2
    team.join("Admin", Role.ADMIN)
    with pytest.raises(Refused, match="Only an admin"):
        team.moderator.mute("Admin")

from dataclasses import replace

import pytest

from editor.folders import workspace_path
from editor.profile_link import ProfileLink
from editor.profiles import open_profiles, profiles_path
from editor.profiles.catalogue import rulesets_folder
from editor.queue_link import QueueLink
from editor.settings import Settings
from review import Role, create_queue, open_queue
from runtime.items.holdings import Currency
from runtime.modes.expedition.progress import experience_for
from tests.editor.profiles.things import COINS, drawing, earn, stock


@pytest.fixture
def connect(qtbot):
    links = []

    def connect():
        links.append(link := ProfileLink(None, QueueLink(None, Settings())))
        link._watch.setInterval(20)
        link.open()
        qtbot.waitUntil(lambda: bool(link.holdings or link.error), timeout=60_000)
        return link

    yield connect
    for link in links:
        link.close()
        link.queue.close()


def test_it_costs_nothing_until_it_is_opened(app):
    assert app.window.player.holdings is None and not profiles_path().exists()


def test_a_change_shows_before_its_callback_and_in_another_window(connect, qtbot):
    link, other, seen = connect(), connect(), []
    coins = link.holdings.amount(COINS)
    link.change("Gift", earn(5), lambda got: seen.append((got, link.holdings.amount(COINS))))
    link.change("Bad", lambda _: 1 / 0, None, lambda error: seen.append(type(error)))
    qtbot.waitUntil(lambda: len(seen) == 2 and other.holdings == link.holdings)
    assert (link.name, seen) == ("Player", [(5, coins + 5), ZeroDivisionError])


def test_it_follows_the_profile_and_only_ever_raises_its_account(connect, qtbot):
    queue = create_queue(workspace_path())
    queue.add_account("Ada", Role.CREATOR, 2)
    queue.add_account("Bo", Role.ADMIN, 30)
    link = connect()

    def reach(level):
        amounts = {Currency.EXPERIENCE: experience_for(level)}
        link.change("Won", lambda held: (replace(held, amounts=amounts), None))
        qtbot.waitUntil(lambda: link.level == level)

    reach(5)
    qtbot.waitUntil(lambda: link.queue.profile.level == 5)
    assert "Ada" in link.why_cannot_settle()
    link.queue.switch_to("Bo")
    assert link.holdings is None
    reach(3)
    link.close()
    assert open_queue(workspace_path()).account("Bo").level == 30
    assert open_profiles().preference("profile") == "Bo" and link.why_cannot_settle() is None


def test_closing_gives_back_a_stake_and_the_next_start_says_so(connect, qtbot):
    before, link = stock(open_profiles(), "Player"), connect()
    link.send(lambda store: store.enchant("Player", "sword", "books", rng=drawing("challenge")))
    link.close()
    link = connect()
    assert link.holdings == before and "given back" in link.notices[0]
    link.dismiss_notices()
    qtbot.waitUntil(lambda: link.notices == ())


def test_a_servers_odds_are_remembered_and_a_bad_file_is_a_notice(connect, qtbot, tmp_path):
    rulesets_folder().mkdir(parents=True)
    (rulesets_folder() / "expedition.yaml").write_text("[")
    own = "{format: 1, kind: ruleset, mode: workshop, inventory: {places: 50}}"
    (rulesets_folder() / "workshop.yaml").write_text(own)
    (systems := tmp_path / "SpecialItemSystems.yml").write_text("challengeChance: 0.5\n")
    link = connect()
    link.use_systems(systems)
    qtbot.waitUntil(lambda: link.systems == systems)
    assert connect().workshop_rules.enchanting.challenge_chance == 50
    assert link.workshop_rules.inventory.places == 50
    systems.unlink()
    link.reload_library()
    qtbot.waitUntil(lambda: len(link.notices) == 2)
    assert "SpecialItemSystems.yml" in link.notices[0] and "expedition.yaml" in link.notices[1]
    assert link.workshop_rules.enchanting.challenge_chance == 30


def test_a_damaged_store_is_an_error_until_it_is_gone(connect, qtbot):
    profiles_path().parent.mkdir(parents=True, exist_ok=True)
    profiles_path().write_bytes(b"junk" * 999)
    link = connect()
    assert "damaged" in link.error and link.holdings is None
    profiles_path().unlink()
    qtbot.waitUntil(lambda: link.error is None and link.holdings is not None)

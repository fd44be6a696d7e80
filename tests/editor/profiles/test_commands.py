import pytest

from editor.folders import workspace_path
from review import Role, create_queue
from runtime.engine.numbers.rng import stream
from runtime.items.workshop.odds import Odds
from tests.editor.cli.commands import run
from tests.editor.profiles.things import PRICE, SHARPNESS


def ada(*words):
    return run("workshop", "--as", "Ada", *words, "--json")


def seed_for(outcome):
    odds = Odds(36, 1, 19, 44)
    return next(n for n in range(999) if odds.draw(stream(n, "workshop")) == outcome)


def test_an_item_goes_from_the_shop_to_scrap(store):
    price = next(each["price"] for each in ada("shop").json if each["id"] == "scout_visor")
    assert ada("buy", "scout_visor").json == {"price": price, "coins": 100_000 - price}
    assert ada("equip", "SCOUT'S  visor").json["slot"] == "helm"
    assert ada("unequip", "helm").status == 0
    scrapped = ada("scrap", "scout_visor", "books", "--seed", 1).json
    assert scrapped["successes"] + scrapped["failures"] == 4
    assert ada("repair", "sword").json["item"]["durability"] == 500
    sold = ada("sell", "helm").json
    assert sold["coins"] == 100_000 - price + sold["price"]
    assert ada("history", "--limit", 1).json[0]["items"] == [{"name": "Helm", "count": -1}]


def test_what_is_granted_binds_overflows_and_is_picked_up(store):
    ada("grant", "unbind_scroll")
    ada("grant", "Ion_Sabre.yml", 33, "--level", 50)
    held = ada("inventory").json
    assert (len(held["items"]), len(held["overflow"]), ada("pickup").status) == (36, 2, 1)
    sabre = held["items"][-1]
    assert (sabre["owner"], sabre["level"], ada("sell", sabre["uid"]).status) == ("Ada", 50, 1)
    assert ada("unbind", sabre["uid"]).json["item"]["owner"] is None
    assert "several items" in ada("sell", "ion_sabre").err
    assert ada("discard", "helm").status == 0 and ada("pickup").json == {"overflow": []}


@pytest.mark.parametrize(("outcome", "status"), [("success", 0), ("failure", 1), ("critical", 1)])
def test_enchanting_says_how_it_went(store, outcome, status):
    result = ada("enchant", "sword", "book", "--seed", seed_for(outcome))
    assert (result.status, result.json["outcome"], result.json["price"]) == (status, outcome, PRICE)
    assert bool(result.json["announcement"]) == (outcome == "success")


def test_a_named_bot_fights_the_challenge(store):
    result = ada("enchant", "sword", "book", "--seed", seed_for("challenge"), "--bot", "idle")
    assert (result.status, result.json["challenge"]["won"]) == (1, False)
    assert result.json["challenge"]["bot"] == "idle"


def test_an_unknown_result_gives_an_id_for_an_admin(store, saboteur):
    queue = create_queue(workspace_path())
    queue.add_account("Ada", Role.CREATOR)
    queue.add_account("Root", Role.ADMIN)
    saboteur.arm(2, "after", outage=1)
    result = ada("enchant", "sword", "book", "--seed", seed_for("success"))
    id = result.json["journal"]
    assert result.status == 2 and id in result.err
    assert id in run("workshop", "journal").out
    assert ada("settle", id, "deliver").status == 1
    assert run("workshop", "--as", "Nobody", "settle", id, "deliver").status == 1
    assert run("workshop", "settle", id, "deliver", "--as", "Root").status == 0
    assert run("workshop", "settle", id, "refund").status == 1
    told = ada("inventory")
    assert told.json["items"][0]["enchantments"] == {SHARPNESS: 11} and id in told.err
    assert ada("inventory").err == ""


def test_a_servers_file_is_chosen_and_forgotten(tmp_path):
    (file := tmp_path / "SpecialItemSystems.yml").write_text("challengeChance: 0.5\n")
    assert ada("systems", tmp_path / "missing.yml").status == 2
    assert ada("systems", file).json == ada("systems").json == {"file": str(file)}
    assert ada("systems", "--forget").json == {"file": None}


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (["equip", "swrod"], 2, "did you mean 'sword'"),
        (["equip", "books"], 1, "not gear"),
        (["unequip", "helm"], 1, "Nothing is equipped"),
        (["repair", "sword"], 1, "no scrap"),
        (["enchant", "helm", "books"], 1, "does not fit"),
        (["grant", "coin"], 2, "did you mean 'coins'"),
        (["grant", "ion_sabre", 10**6], 2, "at most 1000"),
        (["sell", "books", "--count", 4], 1, "do not have 4"),
        (["settle", "nothing", "refund"], 2, "no entry 'nothing'"),
        (["inventory", "--as", "Bo"], 2, "both"),
    ],
)
def test_a_no_gives_its_cause_and_changes_nothing(store, words, status, cause):
    before, result = store.holdings("Ada"), ada(*words)
    assert result.status == status and cause in result.json["error"]
    assert store.holdings("Ada") == before

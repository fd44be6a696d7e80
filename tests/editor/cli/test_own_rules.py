"""Every command follows the rules that the window does."""

import pytest

import runtime
from editor.profiles import profiles_path
from editor.profiles.own_rules import rulesets_folder
from sample_levels import item_paths
from tests.editor.cli.commands import run, written
from tests.rooms import duel


def install(mode, text):
    rulesets_folder().mkdir(parents=True, exist_ok=True)
    return written(rulesets_folder() / f"{mode}.yaml", f"kind: ruleset\nmode: {mode}\n{text}\n")


def odds(*words):
    answer = run("workshop", "odds", "--weight", 15, "--ticket", *words, "--json").json
    return answer["success"], answer["challenge"], answer["rules"]


def test_odds_lay_the_chosen_server_over_the_users_ruleset(tmp_path):
    assert odds() == (50, 15, None) and not profiles_path().exists()
    own = install("workshop", "enchanting: {challenge_chance: 80}")
    assert odds() == (50, 40, str(own))
    server = written(tmp_path / "SpecialItemSystems.yml", "luckyTicketMultiplier: 3")
    assert odds("--ruleset", server) == (75, 20, str(server))
    run("workshop", "systems", server)
    assert odds() == (75, 20, str(server))
    server.unlink()
    assert odds() == (50, 40, str(own))
    assert "left out" in run("workshop", "odds", "--weight", 1).err


def test_check_follows_the_users_caps_and_names_a_bad_ruleset_once(tmp_path):
    axe = written(tmp_path / "axe.yml", "material: IRON_AXE\nname: A\nenchantments:\n- POWER,9\n")
    install("workshop", "enchantments: {power: {cap: 8}}")
    assert "cap of 8" in run("check", axe).out
    install("workshop", "enchantments: {power: {cap: many}}")
    result = run("check", axe, axe)
    assert (result.status, result.err.count("workshop.yaml:3")) == (0, 1)


def test_runs_take_a_folder_and_follow_the_users_rewards(tmp_path):
    deadly = duel(life=9999, attack=9999, range=30, weapons=[{"type": "laser"}])
    assert run("dungeon", "run", tmp_path).status == 2
    runtime.save_room(duel(life=1), tmp_path / "a.room.yaml")
    runtime.save_room(deadly, tmp_path / "b.room.yaml")
    install(
        "expedition",
        "room: {reserved: {gems: {base: 500, per_round: 7}}, drops: {most_monsters: 0}}",
    )
    answer = run("dungeon", "balance", tmp_path, "--runs", 6, "--jobs", 1, "--json").json
    assert answer["rewards_by_round"]["gems"] == [507]


def test_with_no_queue_the_pool_is_empty():
    result = run("dungeon", "balance")
    assert result.status == 1 and "No room is approved yet" in result.err


@pytest.mark.parametrize("name", ["SpecialItemSystems.yml", "copy.yaml"])
def test_info_and_check_know_a_servers_settings(name, tmp_path):
    file = written(tmp_path / name, "successAnnouncement: true\r\nchallengeChance: 0.5")
    assert run("info", file, "--json").json["enchanting"]["challenge_chance"] == 50
    assert run("check", tmp_path).out.strip() == "No problems in 1 file."
    written(file, "\nchallengeChance: 30")
    result = run("check", tmp_path)
    assert result.status == 2 and f"{name}:2: challengeChance" in result.err


def test_a_mistyped_profile_is_said_to_be_new_and_levels_tell_items_apart():
    assert "new profile" in run("workshop", "--as", "Ada", "grant", "ion_sabre", "--level", 137).err
    result = run("workshop", "--as", "ada", "inventory")
    assert result.err == "" and " 137 " in result.out


def test_items_and_odds_from_python():
    [path] = [path for path in item_paths() if path.stem == "ion_sabre"]
    assert runtime.check_item(runtime.load_item(path)) == []
    attempt = runtime.enchant_odds(10)
    assert (attempt.price, attempt.odds.success, attempt.odds.failure) == (14641, 36, 44)
    for weight in (-1, 215):
        with pytest.raises(runtime.InputError):
            runtime.enchant_odds(weight)

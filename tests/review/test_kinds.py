import gzip
import json
from dataclasses import replace

import pytest

from review import Bundle, Kind, Refused, Role, State, backup_queue, open_queue
from review.exports import export_approved, export_pool, export_revision
from review.records import FlagKind, Pin, PinKind, Reason
from runtime import standard_ruleset
from runtime.checks import Problem, Severity
from runtime.engine.bots import Skill
from runtime.errors import InputError
from runtime.formats.boss_yaml import load_boss
from runtime.formats.replay_json import load_replay
from runtime.formats.schematic import (
    LITEMATIC,
    dump_schematic,
    load_schematic,
    parse_schematic,
    save_schematic,
)
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.transform import reframe, rotate
from runtime.levels.schematic.model import BlockEntity
from runtime.levels.schematic.tags import TagList
from runtime.modes.boss.encounter import arena_room
from runtime.modes.dungeon.proof import verify
from tests.review.bundles import PNG, bundle
from tests.review.kinds import BOSS, put, small_boss, small_build, win_against, won

SWEEP = "      - {name: Sweep, shape: {type: circle, radius: 2}, warning: 2.5, damage: 1}\n"


def built(schematic=None):
    return Bundle.of_schematic(schematic or small_build())


@pytest.fixture
def all_live(team):
    assert [team.publish(each) for each in (bundle(), won(), built())] == [1, 2, 3]
    return team


def test_only_rooms_enter_the_pool(all_live, tmp_path):
    team, queue = all_live, all_live.queue
    assert team.pool() == [(1, 1)]
    assert [[each.id for each in queue.approved(kind).items] for kind in Kind] == [[1], [2], [3]]
    for id in (2, 3):
        team.moderator.suspend(id, "Look again")
        assert queue.counts().approved[queue.level(id).kind] == 0
        team.moderator.restore(id)
    team.creator.submit(built(small_build("Shed")), revises=3)
    team.moderator.approve(3, 2)
    assert queue.reverify(jobs=0).valid == 3
    assert (team.pool(), queue.counts().pool) == ([(1, 1)], 1)
    assert export_pool(queue, tmp_path / "pool") == 1
    assert export_approved(queue, tmp_path / "all") == 3
    found = {
        file.relative_to(tmp_path / "all").as_posix() for file in tmp_path.glob("all/*/[0-9]*")
    }
    assert found == {"boss/2.boss.yaml", "boss/2.proof.json", "schematic/3.schem"}


def test_the_list_and_its_counts_filter_by_kind(all_live):
    for id, kind in enumerate(Kind, 1):
        assert [(e.id, e.kind) for e in all_live.queue.levels(kind=kind).items] == [(id, kind)]
        assert all_live.queue.counts(kind).states[State.APPROVED] == 1


def test_a_boss_needs_a_person_s_win_against_that_very_boss(team):
    idle = win_against().model_copy(update={"inputs": (((40, 0),),)})
    for submission, why in (
        (Bundle.of_boss(small_boss(), None), "needs a proof"),
        (Bundle.of_boss(small_boss("life: 2", "life: 3"), win_against()), "another version"),
        (Bundle.of_boss(small_boss(), idle), "before the boss is beaten"),
        (Bundle.of_boss(small_boss(), win_against((), Skill.EXPERT)), "a bot's"),
        (Bundle.of_boss(small_boss("{radius: 6}", "{map: 'S.#.B'}"), win_against()), "error"),
    ):
        with pytest.raises(Refused, match=why):
            team.creator.submit(submission)
    team.creator.submit(won())
    renamed = Bundle.of_boss(small_boss("Warden", "Keeper", "Jab", "Poke"), None)
    assert team.creator.submit(renamed, revises=1).ticks == win_against().ticks


def test_a_schematic_is_gated_by_its_checks_again_at_approval(team, monkeypatch):
    with pytest.raises(InputError, match="takes no proof"):
        team.creator.submit(replace(built(), proof=bundle().proof))
    level = team.creator.submit(built(put(small_build(), "stone", (4, 3, 3))))
    assert (level.pilot, level.ticks) == ("", 0)
    assert [flag.kind for flag in team.queue.flags(1)] == [FlagKind.CHECKS]
    stricter = [Problem("new-rule", Severity.ERROR, "No.")]
    monkeypatch.setattr("review.kinds.schematic.check_schematic", lambda _: stricter)
    with pytest.raises(Refused, match="new-rule"):
        team.moderator.approve(1, 1)
    with pytest.raises(Refused, match="new-rule"):
        team.creator.submit(built())


def test_a_level_keeps_its_kind(all_live):
    for id, other in ((1, won()), (2, built()), (3, bundle("Other"))):
        with pytest.raises(Refused, match="same kind"):
            all_live.creator.submit(other, revises=id)


@pytest.mark.parametrize("kind", ["boss", "schematic"])
def test_damaged_or_mislabelled_files_are_refused(team, kind):
    for data in (b"", bundle().level, built().level[:40]):
        with pytest.raises(InputError):
            team.creator.submit(Bundle(kind, data, won().proof if kind == "boss" else b""))
    assert team.queue.levels().items == ()


def test_a_bundle_carries_its_arena_and_opens_no_file(team, tmp_path, monkeypatch):
    save_schematic(put(small_build(), "air", (0, 1, 0), (0, 2, 0)), tmp_path / "floor.schem")
    text = BOSS.replace(b"{radius: 6}", b"{schematic: floor.schem, floor: 0}")
    (tmp_path / "b.boss.yaml").write_bytes(text)
    boss = load_boss(tmp_path / "b.boss.yaml")
    carried = Bundle.of_boss(boss, None)
    assert b"floor.schem" not in carried.level
    assert carried.room() == arena_room(boss)
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Refused, match="arena-missing"):
        team.creator.submit(Bundle("boss", text, won().proof))


def test_a_pin_follows_its_attack(team):
    team.creator.submit(won())
    for part in ((0, 0), (0, 1)):
        team.moderator.open_thread(1, 1, "This", Pin(PinKind.ATTACK, part=part))
    team.moderator.open_thread(1, 1, "This", Pin(PinKind.PHASE, part=(0,)))
    team.moderator.open_thread(1, 1, "This", Pin(PinKind.CELL, (3, 3)))
    team.creator.submit(won(SWEEP, ""), revises=1)
    team.creator.submit(won("warning: 0.1", "warning: 2"), revises=1)
    spots = [[(t.part, t.changed) for t in team.queue.threads(1, n)] for n in (2, 3)]
    assert spots[0] == [(None, True), ((0, 0), False), ((0,), True), (None, False)]
    assert spots[1] == [((0, 0), False), ((0, 1), True), ((0,), True), (None, False)]


def test_a_pin_follows_its_block_through_a_resize(team):
    team.creator.submit(built())
    for block in ((0, 2, 0), (2, 0, 2), (4, 0, 3)):
        team.moderator.open_thread(1, 1, "This", Pin(PinKind.BLOCK, block=block))
    mended = reframe(put(small_build(), "glass", (0, 2, 0)), Box((-2, 0, 0), (4, 4, 4)))
    team.creator.submit(built(mended), revises=1)
    spots = [(thread.block, thread.changed) for thread in team.queue.threads(1)]
    assert spots == [((2, 2, 0), True), ((4, 0, 2), False), (None, True)]
    with pytest.raises(Refused, match="still open"):
        team.moderator.approve(1, 2)


@pytest.mark.parametrize(
    ("submission", "pin"),
    [
        (built, Pin(PinKind.BLOCK, block=(5, 0, 0))),
        (built, Pin(PinKind.MOMENT, tick=0)),
        (won, Pin(PinKind.ATTACK, part=(0, 2))),
        (won, Pin(PinKind.ATTACK, part=(0,))),
        (won, Pin(PinKind.PHASE, part=(-1,))),
        (bundle, Pin(PinKind.BLOCK, block=(0, 0, 0))),
    ],
)
def test_a_pin_needs_a_spot_that_exists(team, submission, pin):
    team.creator.submit(submission())
    with pytest.raises(InputError):
        team.moderator.open_thread(1, 1, "This", pin)


def test_near_copies_are_flagged_within_their_kind(all_live):
    turned = reframe(rotate(small_build("Mine"), 1), Box((-3, 0, -1), (6, 5, 6)))
    other = put(small_build("Pond"), "sand", (0, 0, 0), (4, 0, 3))
    reshaped = won("radius: 2}", "radius: 1}", "radius: 3}", "radius: 1.5}")
    for submission, original in (
        (built(turned), [3]),
        (built(other), []),
        (won("Warden", "Mine", "damage: 1", "damage: 2"), [2]),
        (reshaped, []),
    ):
        flags = all_live.queue.flags(all_live.creator.submit(submission).id)
        assert [flag.copy_of for flag in flags if flag.kind is FlagKind.NEAR_COPY] == original


def test_an_admin_removes_what_is_written_in_either(team):
    sign = BlockEntity("minecraft:sign", {"front_text": {"messages": TagList(['{"text":"Rude"}'])}})
    signed = replace(put(small_build(), "oak_sign", (2, 1, 2)), block_entities={(2, 1, 2): sign})
    team.publish(won())
    team.publish(built(parse_schematic(dump_schematic(signed, LITEMATIC).data)))
    admin = team.join("Admin", Role.ADMIN)
    for id, name in ((1, None), (1, "Sweep"), (2, None), (2, "Rude")):
        admin.remove_name(id, 1, name)
    boss, build = (team.queue.bundle(id, 1).content() for id in (1, 2))
    assert (boss.name, boss.phases[0].attacks[0].name, build.name) == ("[removed]",) * 3
    assert build.block_entities[2, 1, 2].data == {"front_text": {"messages": ['"[removed]"']}}
    stored = gzip.decompress(team.queue.bundle(2, 1).level)
    assert (b"Hut" in stored, b"Rude" in stored) == (False, False)
    assert team.queue.reverify(jobs=0).valid == 2


def test_a_boss_s_win_can_become_outdated(all_live):
    rules = standard_ruleset()
    brief = rules.model_copy(update={"test": rules.test.model_copy(update={"time_limit": 0.1})})
    all_live.queue.change_ruleset(brief)
    found = all_live.queue.reverify(jobs=0)
    assert (found.valid, [each.id for each in found.failures]) == (1, [1, 2])


def test_approved_files_come_out_again(team, tmp_path):
    swaps = ("life: 2", "life: 2\nsprite: art/me.png")
    team.publish(won(*swaps, images={"art/me.png": PNG}))
    original = parse_schematic(dump_schematic(small_build(), LITEMATIC).data)
    team.publish(built(original))
    backup_queue(team.path, tmp_path / "copy.sqlite")
    queue = open_queue(tmp_path / "copy.sqlite")
    level, proof, image = export_revision(queue, 1, 1, tmp_path / "boss")
    assert (level.parent / load_boss(level).sprite, image.read_bytes()) == (image, PNG)
    assert verify(arena_room(load_boss(level)), load_replay(proof)).valid
    export_pool(queue, tmp_path / "builds", kind=Kind.SCHEMATIC)
    (entry,) = json.loads((tmp_path / "builds/index.json").read_text())["levels"]
    assert (entry["file"], entry["proof"]) == ("2.litematic", None)
    assert load_schematic(tmp_path / "builds/2.litematic") == original


def test_a_report_on_a_schematic_has_no_cell(all_live):
    player = all_live.join("Player", Role.PLAYER)
    assert player.report(2, Reason.TOO_HARD, cell=(3, 3)).cell == (3, 3)
    with pytest.raises(InputError, match="not played"):
        player.report(3, Reason.OTHER, "Ugly", cell=(0, 0))
    assert player.report(3, Reason.OTHER, "Ugly").level == 3

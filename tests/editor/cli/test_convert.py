import io
import json
import shutil
import subprocess

import pytest
from PIL import Image

from editor.cli import checking
from tests.editor.cli.commands import ROOM, ROOT, run, written
from tests.runtime.formats.maps import layer, objects, tmx


def test_convert_lists_what_is_left_out(tmp_path):
    placed = objects('name="Start" x="16" y="0"', 'type="Bat" x="0" y="16"', 'type="Lamp"')
    source, out = tmx(tmp_path, layer("Rock"), layer("Moss"), placed), tmp_path / "a.room.yaml"
    unsure = run("convert", source, out)
    assert unsure.status == 2 and "'Rock', 'Moss'" in unsure.err and not out.exists()
    result = run("convert", source, out, "--walls", "Rock", "--object", "Bat=wasp", "--json")
    assert result.status == 0
    assert result.json["notes"] == ["1 layer is left out: 'Moss'.", "1 object is left out: 'Lamp'."]
    assert result.err.splitlines() == [f"{source}: {note}" for note in result.json["notes"]]
    facts = run("info", out, "--json").json
    assert (facts["size"], facts["walls"], facts["monsters"]) == ([4, 3], 4, 1)
    assert run("info", source, "--walls", "Rock", "--json").json["walls"] == 4
    assert "[no-exit]" in run("check", source, "--walls", "Rock").out
    assert run("render", source, tmp_path / "a.png", "--walls", "Rock").status == 0
    assert run("convert", source, source).status == 2


def test_comments_are_kept_or_listed(tmp_path):
    room = written(tmp_path / "a.yaml", "# Mine\n" + ROOM)
    assert run("convert", room, tmp_path / "b.yaml").err == ""
    assert "# Mine" in (tmp_path / "b.yaml").read_text()
    assert "1 comment is left out" in run("convert", room, tmp_path / "b.json").err


def test_own_images_go_along(tmp_path):
    picture = io.BytesIO()
    Image.new("RGB", (8, 8), "#00ff00").save(picture, "PNG")
    (tmp_path / "bug.png").write_bytes(picture.getvalue())
    room = written(tmp_path / "a.yaml", ROOM.replace("  mite:\n", "  mite:\n    sprite: bug.png\n"))
    (tmp_path / "out").mkdir()
    assert run("convert", room, tmp_path / "out" / "a.tmx").err == ""
    assert (tmp_path / "out" / "bug.png").read_bytes() == picture.getvalue()
    with Image.open(tmp_path / "out" / "a.tmx.tiles.png") as sheet:
        assert sheet.getpixel((48, 48)) == (0, 255, 0, 255)


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("name", ["a.tmx", "a b.tmj"])
def test_tiled_draws_everything_after_the_folder_has_moved(tmp_path, name):
    (tmp_path / "first").mkdir()
    run("convert", written(tmp_path / "a.yaml"), tmp_path / "first" / name)
    folder = (tmp_path / "first").rename(tmp_path / "second")
    subprocess.run(["tmxrasterizer", folder / name, folder / "drawn.png"], check=True)
    with (
        Image.open(folder / "drawn.png") as drawn,
        Image.open(folder / f"{name}.tiles.png") as sheet,
    ):
        assert drawn.size == (12 * 32, 5 * 32)
        # The wall, the spawn, the exit, and the first type after the five bonuses.
        for (x, y), tile in {(0, 0): 0, (1, 1): 1, (10, 3): 2, (8, 1): 8}.items():
            wanted = sheet.getpixel((tile % 8 * 32 + 16, tile // 8 * 32 + 16))
            assert wanted[3] > 0
            assert drawn.getpixel((x * 32 + 16, y * 32 + 16)) == pytest.approx(wanted, abs=4)


def test_a_folder_is_searched_for_our_files_alone(tmp_path):
    for name in ("deep", ".git", "bare"):
        (tmp_path / name).mkdir()
    written(tmp_path / "good.yml")
    bad = written(tmp_path / "deep" / "bad.yaml", ROOM.replace("E#", ".#"))
    written(tmp_path / ".git" / "old.room.yaml", "[")
    written(tmp_path / "service.yaml", "kind: Service\nbroken: [")
    written(tmp_path / "package.json", "{}")
    result = run("check", tmp_path, "--json")
    assert result.status == 1
    assert [(p["file"], p["check"]) for p in result.json["problems"]] == [(str(bad), "no-exit")]
    assert "in 2 files" in run("check", tmp_path).out
    written(tmp_path / "torn.yaml", ROOM + "  [")
    assert run("check", tmp_path).status == 2
    assert "holds no room" in run("check", tmp_path / "bare").err


def test_watch_checks_what_changes(tmp_path, monkeypatch):
    first, second = written(tmp_path / "a.yaml"), tmp_path / "b.yaml"
    steps = [
        lambda: None,
        lambda: written(first, ROOM.replace("E#", ".#") + "\n"),
        lambda: written(second, "kind: room\nmap: ["),
        second.unlink,
        lambda: written(first),
    ]

    def wait(_):
        if not steps:
            raise KeyboardInterrupt
        steps.pop(0)()

    monkeypatch.setattr(checking.time, "sleep", wait)
    result = run("check", "--watch", tmp_path)
    assert result.status == 130
    assert result.out.count("[no-exit]") == 1 and result.err.count(f"{second}:") == 1
    standings = [
        line[11:].split(" Watching")[0] for line in result.out.splitlines() if line[0] == "["
    ]
    broken = "1 error and 0 warnings in 1 file."
    clean = "No problems in 1 file."
    assert standings == [clean, broken, f"{broken} 1 file cannot be read.", broken, clean]
    assert run("check", "--watch", tmp_path, "--json").status == 2


def test_the_schema_is_printed_as_published():
    published = json.loads((ROOT / "docs" / "room.schema.json").read_text("utf-8"))
    assert run("schema").json == run("schema", "--json").json == published


def test_a_replaced_room_is_kept_and_so_is_its_earlier_backup(tmp_path):
    source, out = tmx(tmp_path, layer("Rock")), written(tmp_path / "a.room.yaml")
    result = run("convert", source, out)
    assert result.status == 0 and f"kept as {out}.bak" in result.err
    assert run("convert", source, out, "--json").json["backup"] is None
    annotated = out.read_text() + "# Mine\n"
    written(out, annotated)
    assert run("convert", source, out, "--json").json["backup"] == f"{out}.2.bak"
    kept = {path.name: path.read_text() for path in tmp_path.glob("*.bak")}
    assert kept == {"a.room.yaml.bak": ROOM, "a.room.yaml.2.bak": annotated}


def test_checking_a_folder_says_what_it_skips(tmp_path):
    written(tmp_path / "a.room.yaml")
    written(tmp_path / "package.json", "{}")
    assert run("check", tmp_path).err == ""
    run("convert", tmx(tmp_path, layer("Rock")), tmp_path / "b.tmj")
    (tmp_path / "b.tmj").rename(tmp_path / "b.json")
    written(tmp_path / "c.ldtk", "{}")
    assert "3 Tiled or LDtk files are skipped" in run("check", tmp_path).err

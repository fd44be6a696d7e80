"""The NBT codec and the index codecs, on made-up and on damaged input."""

import contextlib
import gzip
import random
import tracemalloc
import zlib
from array import array

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from runtime.errors import InputError
from runtime.formats.registry import load
from runtime.formats.schematic import (
    STRUCTURE,
    census,
    dump_schematic,
    indices,
    nbt,
    packing,
    parse_schematic,
)
from runtime.levels.schematic.hashing import schematic_hash
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import AIR
from runtime.levels.schematic.tags import Byte, Double, Float, Int, Long, Short, TagList
from tests.runtime.formats.schematic.trees import (
    LITEMATIC_3,
    SAMPLES,
    SPONGE_2,
    WRECK,
    WRITABLE,
    file_of,
    longs,
    raw_of,
)


def whole(bits):
    return st.integers(-(2 ** (bits - 1)), 2 ** (bits - 1) - 1)


LEAVES = [
    *(whole(bits).map(kind) for bits, kind in ((8, Byte), (16, Short), (32, Int), (64, Long))),
    st.floats(width=32, allow_nan=False).map(Float),
    st.floats(allow_nan=False).map(Double),
    st.text(max_size=8),
    *(
        st.lists(whole(bits), max_size=4).map(lambda values, code=code: array(code, values))
        for bits, code in ((8, "b"), (32, "i"), (64, "q"))
    ),
]
TAGS = st.recursive(
    st.one_of(*LEAVES, *(st.lists(leaf, max_size=3).map(TagList) for leaf in LEAVES)),
    lambda inner: st.dictionaries(st.text(max_size=4), inner, max_size=3).flatmap(
        lambda compound: st.sampled_from([compound, TagList([compound, {}])])
    ),
    max_leaves=8,
)
RAW = {name: raw_of(*sample) for name, sample in SAMPLES.items()}


def cause_of(data):
    with pytest.raises(InputError) as caught:
        parse_schematic(data, "x.schem")
    assert caught.value.file == "x.schem"
    return caught.value.cause


def use(data):
    with contextlib.suppress(InputError):
        schematic = parse_schematic(data)
        schematic_hash(schematic)
        for format in WRITABLE.values():
            with contextlib.suppress(InputError):
                dump_schematic(schematic, format)


@given(st.text(max_size=4), TAGS)
def test_any_tree_comes_back_with_its_types(name, tag):
    data = nbt.encode(name, {"tag": tag})
    assert nbt.decode(data) == (name, {"tag": tag})
    assert nbt.encode(*nbt.decode(data)) == data


@pytest.mark.parametrize(
    ("tag", "cause"),
    [
        (1, "no NBT type"),
        ([Int(1)], "no NBT type"),
        (array("d"), "no NBT type"),
        (TagList([Int(1), Byte(1)]), "mixes several types"),
    ],
)
def test_a_tag_that_would_damage_the_file_is_not_written(tag, cause):
    with pytest.raises(InputError, match=cause):
        nbt.encode("", {"tag": tag})


@given(st.binary(max_size=12))
def test_text_that_is_not_valid_is_written_as_it_came(text):
    raw = b"\x0a\0\0\x08\0\x01a\0" + bytes([len(text) + 1]) + b"\xff" + text + b"\0"
    name, root = nbt.decode(raw)
    assert root["a"].encode().startswith("\ufffd".encode())
    assert gzip.decompress(nbt.encode(name, root)) == raw


@given(st.sampled_from([2, 128, 129, 16384, 16385, 2**21 + 9]), st.sampled_from([1, 9, 70_000]))
def test_varints_are_the_specifications(states, count):
    ids = np.unique(np.append(np.random.default_rng(0).integers(0, states, 50), states - 1))
    grid = np.random.default_rng(count).integers(0, len(ids), count).astype(np.uint16)
    expected = bytearray()
    for id in ids[grid].tolist():
        while id >= 128:
            expected.append(id & 127 | 128)
            id >>= 7
        expected.append(id)
    data = indices.encode_varints(grid, ids)
    assert data.tobytes() == expected
    lookup = indices.Lookup({int(id): n for n, id in enumerate(ids)})
    assert np.array_equal(indices.decode_varints(data, indices.count_varints(data), lookup), grid)


@given(st.integers(2, 18), st.integers(1, 300))
def test_packed_entries_straddle_longs(bits, count):
    ids = np.unique(np.random.default_rng(bits).integers(0, 2**bits, 50))
    grid = np.random.default_rng(count).integers(0, len(ids), count).astype(np.uint16)
    data = indices.pack_bits(grid, ids, bits)
    assert "[L;" + ",".join(f"{n}L" for n in data) + "]" == longs(ids[grid].tolist(), bits)
    lookup = indices.Lookup({int(id): n for n, id in enumerate(ids)})
    assert np.array_equal(indices.unpack_bits(data, count, bits, lookup), grid)


@settings(max_examples=300)
@given(st.sampled_from(list(RAW)), st.integers(0, 2**32))
def test_a_file_with_changed_bytes_is_read_or_refused(name, seed):
    raw, chance = bytearray(RAW[name]), random.Random(seed)
    for _ in range(chance.randint(1, 3)):
        raw[chance.randrange(len(raw))] = chance.choice([0, 1, 9, 10, 127, 128, 255, seed % 256])
    use(bytes(raw))


def places_in(tag):
    for key, value in tag.items() if isinstance(tag, dict) else enumerate(tag):
        yield tag, key
        if isinstance(value, dict | list):
            yield from places_in(value)


@settings(max_examples=200)
@given(st.sampled_from(list(RAW)), st.integers(0, 2**32), st.none() | TAGS)
def test_a_file_with_a_missing_or_wrong_tag_is_read_or_refused(name, seed, tag):
    root_name, root = nbt.decode(RAW[name])
    holder, key = random.Random(seed).choice(list(places_in(root)))
    if tag is None:
        del holder[key]
    elif isinstance(holder, list):
        holder[:] = [tag] * len(holder)
    else:
        holder[key] = tag
    use(nbt.encode(root_name, root))


@pytest.mark.parametrize("data", [RAW["structure"], file_of(SPONGE_2)], ids=["plain", "gzip"])
def test_a_file_cut_anywhere_is_called_truncated(data):
    assert all("truncated" in cause_of(data[:length]) for length in range(2, len(data)))


def changed(snbt, old, new):
    assert old in snbt
    return file_of(snbt.replace(old, new))


def listing(id, count):
    return b"\x0a\0\0\x09\0\x01a" + bytes([id]) + count.to_bytes(4, signed=True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (file_of(SPONGE_2)[:-8] + bytes(8), "corrupt"),
        (changed(SPONGE_2, "Height: 1s", "Height: 9999s"), "needs 59994 entries, but its data"),
        (changed(SPONGE_2, "Width: 3s, Height: 1s", "Width: -1s, Height: -1s"), "67108864 blocks"),
        (changed(SPONGE_2, "Width: 3s", "Width: 0s"), "outside the limits"),
        (changed(SPONGE_2, "1b, 1b, 2b]", "1b, 1b, 7b]"), "the id 7, which its palette lacks"),
        (changed(SPONGE_2, "1b, 1b, 2b]", "1b, 1b, -1b]"), "middle of a number"),
        (changed(SPONGE_2, "1b, 1b, 2b]", "1b, 1b, " + "-1b, " * 9 + "1b]"), "too long"),
        (changed(SPONGE_2, "Version: 2", "Version: 4"), "version 4 of Sponge"),
        (changed(LITEMATIC_3, "{x: 2, y: 1, z: 1}", "{x: 2, y: 999, z: 1}"), "region 'East'"),
        (changed(LITEMATIC_3, "{x: 4, y: 0, z: 0}", "{x: 4, y: 9999, z: 9999}"), "over the limit"),
        (changed(WRECK, "pos: [3, 0, 1]", "pos: [3, -1, 1]"), "3,-1,1 lies outside the size 4×1×2"),
        (changed(WRECK, "state: 3", "state: -1"), "which its palette lacks"),
        (b"\x0a\0\0" + b"\x0a\0\x01a" * 100_000, "deeper than the limit of 200"),
        (listing(9, 1) + b"\x09\0\0\0\x01" * 100_000, "deeper than the limit of 200"),
        (listing(10, 2**31 - 1) + bytes(99), "more tags than the limit"),
        (listing(0, 5), "unknown type 0"),
        (listing(1, -1), "negative length"),
        (b"\x0a\0\0\x0c\0\x01a\x7f\xff\xff\xff", "limit of 512 MB"),
        (b"\x0a\0\0\x07\0\x01a\x0b\0\0\0", "truncated"),
        (b"\x0a\0\0\x07\0\x01a\x1f\0\0\0", "array too long"),
        (file_of('{Data: {LevelName: "World"}}'), "level.dat"),
        (b"\x0a\0\0\x03\x0e\0format_version\x01\0\0\0\0", "Bedrock"),
        (file_of("{servers: []}"), "not a schematic; its first tags are 'servers'"),
        (b"PK\x03\x04", "zip archive"),
        (b"\n<!DOCTYPE html>", "web page"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_refused_with_its_cause_in_little_memory(data, cause):
    cause_of(b"warm")
    tracemalloc.start()
    try:
        assert cause in cause_of(data)
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


def tags_in(tag):
    items = tag.values() if isinstance(tag, dict) else tag if isinstance(tag, list) else ()
    return sum(1 + tags_in(item) for item in items)


@given(TAGS, st.integers(1, 9))
def test_the_census_counts_each_tag_and_finds_the_end(tag, step):
    root = {"tag": tag}
    raw = gzip.decompress(nbt.encode("root", root))

    def check(data):
        census.check_tags((data[at : at + step] for at in range(0, len(data), step)), {})

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(census, "MAX_TAGS", tags_in(root))
        check(raw)
        with pytest.raises(InputError, match="truncated"):
            check(raw[:-step])
        patch.setattr(census, "MAX_TAGS", tags_in(root) - 1)
        with pytest.raises(InputError, match="more tags"):
            check(raw)


def test_a_bomb_of_tags_is_counted_before_it_is_built(monkeypatch):
    monkeypatch.setattr(census, "MAX_TAGS", 40_000)
    monkeypatch.setattr(nbt, "_TAGS_TAKEN_ON_TRUST", 100)
    bomb = listing(10, 30_000) + b"\x0a\0\x01a\0\0" * 30_000 + b"\0"
    tracemalloc.start()
    try:
        assert "more tags" in cause_of(bomb)
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()


def test_the_census_does_not_count_a_structures_plain_blocks(monkeypatch):
    built = Schematic.empty((30, 30, 30))
    data = dump_schematic(built, STRUCTURE).data
    monkeypatch.setattr(census, "MAX_TAGS", 20)
    monkeypatch.setattr(nbt, "_TAGS_TAKEN_ON_TRUST", 0)
    assert parse_schematic(data).counts == {AIR: 27_000}


def test_a_sparse_file_is_refused_before_its_box_is_filled():
    vast = WRECK.replace("size: [4, 1, 2]", "size: [400, 400, 400]")
    name, root = nbt.decode(file_of(vast))
    data = nbt.encode(name, root | {"entities": TagList([{}])})
    tracemalloc.start()
    try:
        assert root["size"] == [400] * 3 and "'pos' is missing" in cause_of(data)
        assert tracemalloc.get_traced_memory()[1] < 8 << 20
    finally:
        tracemalloc.stop()


def test_text_is_limited_since_it_grows_in_memory():
    text = gzip.compress(b"\xff\xff" + b"a" * 0xFFFF)
    assert "more text than the limit of 32 MB" in cause_of(
        gzip.compress(listing(8, 600)) + text * 600
    )


def test_a_bomb_of_many_arrays_is_measured_before_it_is_kept(monkeypatch):
    monkeypatch.setattr(packing, "MAX_UNPACKED_BYTES", 32 << 20)
    monkeypatch.setattr(packing, "_TAKEN_ON_TRUST", 1 << 20)
    member = gzip.compress((1 << 20).to_bytes(4) + bytes(1 << 20))
    bomb = gzip.compress(listing(7, 40)) + member * 40
    tracemalloc.start()
    try:
        assert "limit of 32 MB" in cause_of(bomb)
        assert tracemalloc.get_traced_memory()[1] < 8 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["a.schem", "a.nbt", "a.room.yaml", "a.tmx", "a.json", "a"])
@pytest.mark.parametrize("sample", SAMPLES)
def test_a_file_is_known_by_its_content_however_it_is_named_and_packed(tmp_path, name, sample):
    raw = RAW[sample]
    once = gzip.compress(raw)
    in_two = gzip.compress(raw[:99]) + gzip.compress(raw[99:])
    for data in (raw, once, zlib.compress(raw), gzip.compress(once), in_two, once + bytes(99)):
        (tmp_path / name).write_bytes(data)
        assert load(tmp_path / name) == parse_schematic(raw)

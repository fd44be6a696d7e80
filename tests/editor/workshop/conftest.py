from dataclasses import replace
from functools import partial

import pytest

from editor.profiles import open_profiles
from runtime.items.holdings import Holdings
from runtime.items.inventory import make_item
from tests.editor.profiles.things import BOOKS, COINS, HELM, SWORD
from tests.editor.workshop.crafter import Crafter


@pytest.fixture
def craft(launch):
    """Opens the workshop for a player who holds known things."""

    def start(*extra, name="Player", **changes):
        store = open_profiles()
        library = store.catalogue.library
        supplies = [
            make_item(library[id], id, count=2)
            for id in ("lucky_ticket", "unbind_scroll", "elite_scrap_tiny", "elite_scrap_medium")
        ]
        items = (SWORD, BOOKS, HELM, *supplies, *extra)
        holdings = replace(Holdings(name, {COINS: 100_000}, items), **changes)
        store.change(name, "Stocked", lambda _: (holdings, None))
        return Crafter(launch(), name)

    return start


@pytest.fixture
def luck(monkeypatch):
    """Sets the numbers that the store draws next."""
    return partial(_draw_from, monkeypatch)


def _draw_from(monkeypatch, rng):
    monkeypatch.setattr("editor.profiles.enchanting.fresh_rng", lambda: rng)

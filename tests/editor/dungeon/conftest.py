import pytest
from PySide6.QtWidgets import QApplication

from editor.folders import make_folder, workspace_path
from editor.profiles.catalogue import rulesets_folder
from review import Role
from tests.editor.dungeon.pilot import Pilot
from tests.review.bundles import Team

# No waiting and no luck: a room pays its reserved pickups, and 6 x round for its one monster.
_RULES = """
format: 1
kind: ruleset
mode: expedition
portal:
  life: 150
  rates: {crystal: 1, plutonium: 2, deuterium: 4, iridium: 8}
  per_hit: 5
  cooldown: 0
supplies: {starting: 300}
lobby: {capacity: 3}
transition: {duration: 0}
weekend: {days: []}
streak: {coins: 25}
levels: {first: 100, step: 50}
room:
  drops:
    reach: 1.5
    monster:
      experience: 6
      coins: {chance: 0}
      gems: {chance: 0}
      recruits: {chance: 0}
      resources: {chance: 0}
      item: 0
  reserved:
    experience: {base: 25, per_round: 25}
    coins: {base: 40, per_round: 40}
    gems: {base: 1, per_round: 1}
"""


@pytest.fixture
def team():
    team = Team(workspace_path())
    team.player = team.join("Pilot", Role.PLAYER, level=1)
    return team


@pytest.fixture
def dungeon(launch, monkeypatch):
    """Opens the Dungeon workspace as a profile."""
    monkeypatch.setattr("editor.widgets.difficulty.summary._DELAY_MS", 600_000)
    monkeypatch.setattr(QApplication, "doubleClickInterval", lambda: 0)
    make_folder(rulesets_folder())
    (rulesets_folder() / "expedition.yaml").write_text(_RULES)
    pilots = []

    def start(profile="Pilot"):
        pilots.append(Pilot(launch, profile))
        return pilots[-1]

    yield start
    for pilot in pilots:  # Or closing the window would ask first.
        if pilot.journey is not None:
            pilot.journey.leave()

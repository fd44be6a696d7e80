"""Files as text, and what reading them gives."""

import pytest

from runtime.errors import InputError
from runtime.formats.registry import content_of
from runtime.formats.text.source import Source

CLEAN = """\
format: 1
kind: room
name: Café crème
map: |
  ######
  #S..E#
  #....#
  ######
monsters:
  drone:
    stats: {attack: 4, life: 30}
    movement: advance
    weapons:
      - {type: laser, cooldown: 1.5, chance: 100}
groups:
  - name: Opening
    monsters:
      - {type: drone, at: [3, 2]}
"""

TINY = "kind: room\nmap: |\n  S.E\n"


def read(text):
    return content_of(Source.parse(text.encode() if isinstance(text, str) else text, "f.yaml"))


def refusal(text):
    with pytest.raises(InputError) as caught:
        read(text)
    assert caught.value.file == "f.yaml"
    return caught.value


def edited(old, new, text=CLEAN):
    assert old in text
    return text.replace(old, new)

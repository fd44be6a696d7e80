"""Small rooms whose rating is plain from their numbers."""

from tests.rooms import make_room, monster, open_map

HALL = open_map(14, 5, spawn=(1, 2), exit=(13, 2))
LASER = [{"type": "laser", "cooldown": 1}]


def hall(type="foe", cells=((11, 2),), **keys):
    return make_room(HALL, {type: monster(**keys)}, [[(type, *cell) for cell in cells]])


def brutal(type="foe"):
    """Three monsters that reach everywhere, and together kill in one volley."""
    cells = [(11, 2), (11, 0), (11, 4)]
    return hall(type, cells, attack=60, life=900, range=20, movement="advance", weapons=LASER)


TRIVIAL = hall(attack=1, life=10, movement="advance", weapons=LASER)
OUTRANGED = hall(attack=500, life=20, range=7, weapons=LASER)
"""The ship's range is 8."""

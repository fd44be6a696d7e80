"""Input beyond one of these is refused by name."""

from typing import Final

MAX_ROOM_SIDE: Final = 512
MAX_MONSTERS: Final = 5_000
MAX_BONUSES: Final = 5_000
MAX_EQUIPMENT: Final = 16
MAX_PHASES: Final = 32
MAX_ATTACKS: Final = 32
MAX_MARKS: Final = 64
MAX_ARENA_RADIUS: Final = 254
MAX_WAVE: Final = 1_000
MAX_CHILDREN: Final = 100
MAX_STAT: Final = 10**9
MAX_NAME_LENGTH: Final = 200
MAX_ROUND: Final = 1_000
MAX_RUNS: Final = 100_000
MAX_PARTY: Final = 8
MAX_SEED: Final = 2**63 - 1
MAX_REPLAY_TICKS: Final = 2_000_000

MAX_FILE_BYTES: Final = 8 * 1024 * 1024
MAX_DEPTH: Final = 64
MAX_NODES: Final = 1_000_000
MAX_IMAGE_BYTES: Final = 1024 * 1024

MAX_BLOCKS: Final = 2**26
MAX_SCHEMATIC_SIDE: Final = 2**16 - 1
MAX_WORLD: Final = 3
MAX_UNPACKED_BYTES: Final = 512 * 1024 * 1024
MAX_TAGS: Final = 4_000_000
MAX_TAG_DEPTH: Final = 200
MAX_STATES: Final = 2**18
MAX_REGIONS: Final = 1_024

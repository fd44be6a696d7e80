"""The history of the tables.

To change them, edit `editor/profiles/schema.py`, add a script to `versions/`, and add its number
here. A test fails until the three agree.
"""

from pathlib import Path
from typing import Final

from review.migrations import History

PROFILES: Final = History(Path(__file__).parent, ("0001", "0002"), int.from_bytes(b"RmWp"))

"""A machine may have hundreds of one fault, and listing each would bury the rest."""

from typing import Final

MOST_LISTED: Final = 5

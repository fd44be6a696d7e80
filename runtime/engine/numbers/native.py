"""`i64`: an int that the compiler may keep in a machine word, which triples the engine's speed.

Geometry uses it. Life and damage stay `int`, because late rounds outgrow 64 bits. To mypy it is a
plain int, so that callers may mix it with floats.
"""

from typing import TYPE_CHECKING

MYPYC = False  # The compiler is told that it is true, in setup.py.

if TYPE_CHECKING and not MYPYC:
    from builtins import int as i64
else:
    from mypy_extensions import i64

__all__ = ["i64"]

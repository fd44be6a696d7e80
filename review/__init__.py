"""The review queue: who may submit and decide what, and the store that remembers it.

The names in `__all__` are the public API. Importing them does not load SQLAlchemy.
"""

from review.bundle import Bundle
from review.places import backup_queue, create_queue, open_queue
from review.queue import Queue
from review.records import Kind, Role, State
from review.workflow import Refused

__all__ = [
    "Bundle",
    "Kind",
    "Queue",
    "Refused",
    "Role",
    "State",
    "backup_queue",
    "create_queue",
    "open_queue",
]

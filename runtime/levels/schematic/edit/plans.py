"""A block's name as a field of a form."""

import re
from typing import Annotated

from pydantic import AfterValidator

from runtime.errors import InputError, quoted
from runtime.i18n import tr
from runtime.levels.fields import FieldError, Name, keyword
from runtime.levels.schematic.state import BlockState

_RESOURCE = re.compile(r"[a-z0-9_.-]+:[a-z0-9_./-]+")


def _tidied(typed: str) -> str:
    """`Coal block` means `coal_block`."""
    name, bracket, properties = typed.partition("[")
    text = (name.lower() if ":" in name and " " not in name else keyword(name)) + bracket
    text += properties.lower()
    try:
        state = BlockState.parse(text)
    except InputError as error:
        raise FieldError(error.cause) from None
    if not _RESOURCE.fullmatch(state.name):
        cause = tr(
            "{text} is not a block; write one like oak_stairs[facing=north]", text=quoted(typed)
        )
        raise FieldError(cause)
    return text


BlockText = Annotated[Name, AfterValidator(_tidied)]
"""What `BlockState.parse` reads."""

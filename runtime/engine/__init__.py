"""The deterministic tick that every mode, bot, check and replay runs.

State is integers only. Nothing here reads a clock or iterates a set, and ties break by entity id.
The wheel compiles these modules with mypyc, so they hold no pydantic model.
"""


def is_compiled() -> bool:
    """Whether this install runs the engine compiled. The results are the same either way."""
    from runtime.engine import session

    return not session.__file__.endswith((".py", ".pyc"))

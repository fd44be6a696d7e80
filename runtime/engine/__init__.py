"""The deterministic tick that every mode, bot, check and replay runs.

State is integers only. Nothing here reads a clock or iterates a set, and ties break by entity id.
The wheel compiles these modules with mypyc, so they hold no pydantic model.
"""

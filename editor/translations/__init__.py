"""The languages that Roomwright speaks."""


def install_language() -> None:
    pass

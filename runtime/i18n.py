"""Marks the text that people read, so that one catalogue can translate every layer.

Templates use `str.format` fields. Users' own text always goes in as a value, never as a template.
"""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    """Sets the language of this process."""
    global _catalogue
    _catalogue = catalogue


def current_catalogue() -> NullTranslations:
    """The catalogue in use, to hand to a worker process."""
    return _catalogue


def tr(template: str, /, **values: object) -> str:
    """Translates a template and fills it in."""
    text = _catalogue.gettext(template) if template else template
    return text.format(**values) if values else text


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Like `tr`, in the form that suits `count`, which the templates know as `{n}`."""
    return _catalogue.ngettext(singular, plural, count).format(n=count, **values)


def mark(template: str) -> str:
    """Flags a constant for the catalogue. Pass it through `tr` where it is shown."""
    return template

"""Amounts as the workshop writes them."""

from runtime.i18n import tr, trn

_LONGEST = 10**12


def grouped(amount: float) -> str:
    """With a narrow space between thousands, which reads the same in every language."""
    if amount >= _LONGEST:
        return f"{amount:.2e}"
    return f"{round(amount):,}".replace(",", "\u202f")


def compact(amount: int) -> str:
    if amount < 10**6:
        return grouped(amount)
    return tr("{millions} M", millions=amount // 10**6) if amount < 10**9 else f"{amount:.0e}"


def in_coins(amount: int) -> str:
    return trn("{amount} coin", "{amount} coins", amount, amount=grouped(amount))


def in_percent(points: float) -> str:
    return tr("{percent}%", percent=f"{round(points, 1):g}")


def counted(name: str, count: int) -> str:
    return name if count == 1 else f"{name} \N{MULTIPLICATION SIGN}{count}"

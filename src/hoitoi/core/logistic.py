"""From a lead to a chance of winning, with the same result on every platform."""


def exp(power: float) -> float:
    """Close to e to that power, and unlike `math.exp` the same on every platform."""
    small = min(abs(power), 40.0) / 256
    grown = 1.0 + small * (1.0 + small * (0.5 + small / 6))
    for _ in range(8):
        grown *= grown
    return grown if power >= 0 else 1.0 / grown


def logistic(log_odds: float) -> float:
    return 1.0 / (1.0 + exp(-log_odds))


def chance_of_winning(standings: list[float], seat: int, spread: float) -> float:
    """From each seat's standing, where a lead of `spread` makes a win e times as likely."""
    own, odds = standings[seat], 0.0
    for standing in standings:
        odds += exp((standing - own) / spread)
    return 1.0 / odds

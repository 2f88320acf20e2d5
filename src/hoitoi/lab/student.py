"""Student's t distribution, so that the workshop's playtest needs no SciPy."""

import math
from functools import lru_cache
from itertools import count

from hoitoi.lab.intervals import Z

PRECISION = 1e-14


def two_tails(t: float, freedom: int) -> float:
    """The chance of a value at least as far from 0 as `t`."""
    x = freedom / (freedom + t * t)
    if x in (0, 1):
        return x
    a, b = freedom / 2, 0.5
    # The fraction converges quickly only below the mean.
    return _beta(x, a, b) if x < (a + 1) / (a + b + 2) else 1 - _beta(1 - x, b, a)


@lru_cache(maxsize=1024)
def critical_value(freedom: int) -> float:
    """Half the width of a 95% interval, in standard errors."""
    low, high = Z, 13.0  # for endless freedom, and above that for 1
    while high - low > 1e-11:
        middle = (low + high) / 2
        low, high = (middle, high) if two_tails(middle, freedom) > 0.05 else (low, middle)
    return low


def _beta(x: float, a: float, b: float) -> float:
    """The regularised incomplete beta function: its continued fraction, by Lentz's method."""
    scale = math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b)
    value = math.exp(scale + a * math.log(x) + b * math.log1p(-x)) / a
    upper, lower = 1.0, 0.0
    for step in count(1):
        m, odd = divmod(step, 2)
        term = x * (-(a + m) * (a + b + m) if odd else m * (b - m)) / ((a + step - 1) * (a + step))
        upper, lower = 1 + term / upper, 1 / (1 + term * lower)
        value /= upper * lower
        if odd and not abs(upper * lower - 1) > PRECISION:
            break
    return value

"""The 95% interval of a share, with nothing but the standard library."""

import math
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)


def wilson(hits: float, tries: float) -> tuple[float, float]:
    """Wilson's interval, which holds up near 0 and 1 too. With no tries it is (0, 1)."""
    middle = (hits + Z * Z / 2) / (tries + Z * Z)
    spread = hits * (tries - hits) / tries if tries else 0.0
    half = Z * math.sqrt(spread + Z * Z / 4) / (tries + Z * Z)
    return 0.0 if hits == 0 else middle - half, 1.0 if hits == tries else middle + half

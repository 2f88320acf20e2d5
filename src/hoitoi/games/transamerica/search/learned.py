"""What tools/train_transamerica.py found."""

from typing import Final

# In the order of `playout.Style`.
STYLE: Final = [10, 5, 20, -150, 300, 50, 8, 2, 5, 10, 30, 20]
# In the order of the signs in reading.py.
SIGN_WEIGHTS: Final = [4.0, 0.5, 0.0, 0.3, 0.3, 0.3, 1.0, -0.3, -0.1, 0.0, 0.0, 0.8]
# The lead that makes a seat e times as likely to win: a base, and more for each point to the end.
SPREAD: Final = [1.3, 0.25]

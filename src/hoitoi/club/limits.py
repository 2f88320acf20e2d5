"""The sizes of a club night."""

FEWEST_PEOPLE = 2
MOST_PEOPLE = 120
MOST_ROUNDS = 20
MOST_CORRECTIONS = 500
LONGEST_ROUND = 600  # minutes
DEALS = 50  # drawn for a duplicate round. Any after them are each table's own, and do not count.
LISTED_SECONDS = 12 * 3600  # on the home page, after the last change
MOST_LISTED = 30

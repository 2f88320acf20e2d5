"""Why a move is good, in a sentence: the texts `why.*`. They use only what the seat knows."""

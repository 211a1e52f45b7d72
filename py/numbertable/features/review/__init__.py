"""Going over a finished game: its replay, its review, and a second try at a mistake."""

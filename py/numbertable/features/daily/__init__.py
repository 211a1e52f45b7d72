"""Each day's puzzles and deal, with the calendar and the streak."""

"""Puzzles: positions with every card open, to be won against perfect defence."""

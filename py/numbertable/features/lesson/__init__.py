"""The lessons, which are played on the real table."""

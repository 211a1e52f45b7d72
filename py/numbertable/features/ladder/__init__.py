"""The ladder of opponents: its page, the cups and results, and whom to play next."""

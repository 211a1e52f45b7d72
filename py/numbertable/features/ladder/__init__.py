"""The ladder of computer levels: results, cups, and the level to try next."""

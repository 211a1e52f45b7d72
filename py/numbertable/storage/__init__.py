"""What is kept in the browser: games, settings and progress, and their export and merging."""

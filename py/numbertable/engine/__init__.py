"""What a game is, and what all games share: tables, records, links, errors and dice."""

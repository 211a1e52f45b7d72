"""One folder a game, found by its name. docs/adding-a-game.md says what a folder holds."""

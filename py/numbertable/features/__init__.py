"""One folder for each thing that a player does. docs/adding-a-game.md says how to add one."""

"""The `number-table` command. The page does not load this package."""

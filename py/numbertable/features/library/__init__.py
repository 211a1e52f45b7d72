"""The page “Your games”, with import and backups."""

"""Playing someone far away by sending links. docs/by-link.md has the method and the format."""

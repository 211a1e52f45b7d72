"""One class a page: what its taps do, and what it draws."""

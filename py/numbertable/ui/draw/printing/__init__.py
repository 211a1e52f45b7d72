"""The kits for playing on a real table, and the page that prints them."""

from numbertable.ui.draw.printing.kits import Kit, Paper, print_page

__all__ = ["Kit", "Paper", "print_page"]

"""The page's entry point."""

from numbertable.ui.app import start

start()

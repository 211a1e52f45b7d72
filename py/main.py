"""The page's entry point."""

from numbertable.ui.start import start

start()

"""The page's entry point."""

from numbertable.app.start import start

start()

"""Sheets to print, for playing on paper."""

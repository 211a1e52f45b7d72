"""Write what the page must know before Python starts: the games, and the Python files.

Run it after adding or removing a file, or after editing a game's .html files.
"""

from sitekit.page_lists import refresh

if __name__ == "__main__":
    refresh()

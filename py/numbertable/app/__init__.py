"""The app round the pages: start-up, the shell, routes, input and menus."""

"""The page: the only code that touches the DOM or the browser."""

"""The browser's services, and the base of a page. A page reaches the browser through its shell."""

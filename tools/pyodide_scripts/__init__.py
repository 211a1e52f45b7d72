"""Scripts that the build and the checks run on Pyodide. See sitekit/on_pyodide.py."""

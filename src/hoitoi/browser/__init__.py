"""The table service in a browser, on Pyodide. web/src/device/ starts it, and lends it storage."""

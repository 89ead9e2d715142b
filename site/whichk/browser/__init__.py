"""What the site's pages call, under Pyodide: plain data in, plain data out.

Nothing here is public. Each function runs in a folder that holds the files that the page gave.
"""

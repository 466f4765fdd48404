"""A Book as a site: pages, search, offline use and the Pyodide worker."""

"""The MkDocs plugin and theme: a Book to pages, search and the Pyodide worker."""

"""SVG drawings made fit for what is not a browser."""

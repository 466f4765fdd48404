"""A declared catalogue as pages and blocks, for the site and for paper."""

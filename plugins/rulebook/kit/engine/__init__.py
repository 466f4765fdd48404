"""The kit's rules: formulas, dice and catalogues. They run in the build and in the browser."""

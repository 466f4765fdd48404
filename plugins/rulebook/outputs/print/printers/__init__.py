"""The interior and the cover that a print-on-demand service takes."""

"""The default theme: templates, styles and scripts."""

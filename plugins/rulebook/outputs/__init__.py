"""A Book drawn as a site, as books for print, and as JSON."""

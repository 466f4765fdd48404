"""The site as MkDocs runs it: the plugin, `build` and `serve`."""

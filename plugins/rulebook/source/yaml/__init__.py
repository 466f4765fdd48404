"""YAML text: parsed with positions, written, and edited in place."""

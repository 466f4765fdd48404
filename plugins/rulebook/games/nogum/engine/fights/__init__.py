"""Initiative, attacks and health."""

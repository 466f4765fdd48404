"""The character builder, whose configuration and scripts Accelerated shares."""

"""Items and their prices."""

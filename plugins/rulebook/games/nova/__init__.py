"""Nova: Grades, exploding six-sided dice, and characters built from increments."""

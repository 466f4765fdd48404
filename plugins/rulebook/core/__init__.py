"""Dice, exact odds, findings and wording. Standard library only: it also runs in the browser."""

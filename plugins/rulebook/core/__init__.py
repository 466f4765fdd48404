"""What engines import: dice, exact odds, tallies, findings and wording. It runs in the browser."""

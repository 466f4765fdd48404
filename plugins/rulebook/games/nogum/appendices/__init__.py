"""What Appendices A and B work out: the dice, the cards compared, and the price of a sheet."""

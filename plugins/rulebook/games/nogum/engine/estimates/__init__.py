"""How a fight will go: worked out exactly for a duel, and by playing it many times for more.

Everyone attacks on every turn with what they hold, and takes the safer defence. Wounds count.
An attacker keeps a target until it is out, and then picks at random among those that they can harm.
"""

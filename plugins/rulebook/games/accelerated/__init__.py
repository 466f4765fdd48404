"""NOGUM Accelerated: a short ruleset of its own, built on the engine of NOGUM."""

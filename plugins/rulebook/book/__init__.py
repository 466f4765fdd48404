"""Values and prose to one immutable Book of document trees."""

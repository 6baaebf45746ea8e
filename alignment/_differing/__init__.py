"""How linked passages differ: what the collation and the synopsis both stand on."""

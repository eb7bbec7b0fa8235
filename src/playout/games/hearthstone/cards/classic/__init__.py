"""The cards of 2014, as the `VANILLA` set has them. A card with only keywords needs no line."""

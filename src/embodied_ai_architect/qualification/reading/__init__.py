"""What a goal's own words say, by general rules over a vocabulary that is data."""

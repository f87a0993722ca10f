"""What the engineer asks for: the system spec and the limits that follow from it."""

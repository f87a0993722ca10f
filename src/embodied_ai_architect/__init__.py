"""Hardware/software co-design for embodied AI."""

"""From goal text and answers to a spec that can be designed for."""

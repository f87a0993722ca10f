"""The conversational front."""

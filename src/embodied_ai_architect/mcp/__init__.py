"""The Model Context Protocol front."""

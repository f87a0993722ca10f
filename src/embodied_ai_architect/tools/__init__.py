"""One registry of typed functions, served to chat and MCP."""

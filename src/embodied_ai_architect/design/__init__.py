"""The design loop: specialists, optimizer, governance and stored runs."""

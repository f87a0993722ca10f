"""Estimates against limits: verdicts, the feasibility check and ranking."""

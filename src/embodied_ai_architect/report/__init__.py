"""A finished run or check as one HTML page."""

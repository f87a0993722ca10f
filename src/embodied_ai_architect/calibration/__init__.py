"""Measurements in, fitted parameters and validation out."""

"""Latency and throughput of networks on catalogue devices: a roofline for each kernel, with fitted costs."""

from embodied_ai_architect.estimation.latency.model import Breakdown, LatencyModel, Timing

__all__ = ["Breakdown", "LatencyModel", "Timing"]

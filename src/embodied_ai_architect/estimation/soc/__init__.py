"""A custom SoC round a KPU: speed, power, area and cost from its parameters."""

"""The cost model: pure functions from a workload and hardware to estimates with ranges."""

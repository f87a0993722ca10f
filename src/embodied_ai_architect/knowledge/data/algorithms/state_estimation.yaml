id: state_estimation
description: "One update of an inertial extended Kalman filter."
cpu: {reference_ms: 0.05, threads: 1}
memory_mb: 1
sources:
  default: "assumed: memory and threads are judgement"
  cpu: "assumed: 0.2 to 0.4 ms on a 216 MHz flight controller (PX4-Autopilot issue 14204)"

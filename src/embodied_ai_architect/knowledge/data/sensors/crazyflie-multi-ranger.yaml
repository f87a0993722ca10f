id: crazyflie-multi-ranger
name: Crazyflie Multi-ranger deck
aliases: [Multi-ranger]
description: Time-of-flight range finder. Five VL53L1x beams.
kind: tof
range_m: 4
mass_g: 2.3
sources:
  default: github.com/bitcraze/hardware/src/products/multi-ranger-deck/datasheet/index.md (primary)

id: himax-hm01b0
name: Himax HM01B0
aliases: [HM01B0]
description: Camera. Monochrome, as fitted to the 4.4 g Crazyflie AI-deck.
kind: camera
resolution: [320, 320]
sources:
  default: github.com/bitcraze/hardware/src/products/ai-deck-1_1/datasheet/index.md (secondary)

"""The XIAO ESP32-C3's GPIO numbers. The wiring table and diagram are made from these.

GPIO 2, 8 and 9 choose how the chip boots, so the reader stays off the board's usual SPI pads.
"""

BATTERY = 3
RESET = 4  # This and SELECT must hold their level in deep sleep, which only GPIO 0 to 5 can.
SELECT = 5
SCK = 6
MOSI = 7
MISO = 10
LIGHT = 8  # Lit when low, so the LED can only pull this boot pin up, which is safe.

"""The palette.

A figure may be shown on a light or a dark page. So its text is always drawn on an opaque shape,
and shapes drawn straight on the page use a middle tone, with a contrast of 3 on both white and
near black. Colour is never the only way to tell two things apart.
"""

INK = "#1c1c22"
PAPER = "#fff"
RED = "#c4161c"
GOLD = "#f5c542"
PALE = "#dcdcdc"
SLATE = "#565b66"
SKIN = "#fbe3c8"
NAVY = "#27508f"
MOSS = "#1e7040"
BRICK = "#b3361b"

# Middle tones.
GREY = "#888"
AMBER = "#b8820b"
RUST = "#d4552f"
BLUE = "#3d7fd6"
GREEN = "#2c9450"

#!/usr/bin/env python3
"""Draws a terminal screen as a PNG.

    tmux capture-pane -epN | scripts/screenshot.py 80 screen.png

Needs Pillow and pyte, and the DejaVu and Nanum fonts.
"""

import functools
import sys

import pyte
from PIL import Image, ImageDraw, ImageFont

CELL_WIDTH, CELL_HEIGHT = 10, 20
NAMED = {
    "black": "000000", "red": "cd3131", "green": "0dbc79", "brown": "e5e510",
    "blue": "2472c8", "magenta": "bc3fbc", "cyan": "11a8cd", "white": "c8c8c8",
    "brightblack": "666666", "brightred": "f14c4c", "brightgreen": "23d18b",
    "brightbrown": "f5f543", "brightblue": "3b8eea", "brightmagenta": "d670d6",
    "bfightmagenta": "d670d6",  # as pyte spells the background
    "brightcyan": "29b8db", "brightwhite": "ffffff",
}
# Terminals draw block elements themselves, edge to edge: left, top, right, bottom in eighths.
BLOCKS = {"▀": (0, 0, 8, 4), "▐": (4, 0, 8, 8), "▔": (0, 0, 8, 1), "▕": (7, 0, 8, 8)}
BLOCKS |= {glyph: (0, 7 - i, 8, 8) for i, glyph in enumerate("▁▂▃▄▅▆▇█")}
BLOCKS |= {glyph: (0, 0, 1 + i, 8) for i, glyph in enumerate("▏▎▍▌▋▊▉")}


@functools.cache
def font(wide, bold):
    if wide:
        return ImageFont.truetype("NanumGothicBold.ttf" if bold else "NanumGothic.ttf", 17)
    return ImageFont.truetype("DejaVuSansMono-Bold.ttf" if bold else "DejaVuSansMono.ttf", 17)


def colour(name, default):
    return "#" + (default if name == "default" else NAMED.get(name, name))


def render(captured, columns):
    lines = captured.removesuffix("\n").split("\n")
    screen = pyte.Screen(columns, len(lines))
    pyte.Stream(screen).feed("\r\n".join(lines))
    picture = Image.new("RGB", (columns * CELL_WIDTH, len(lines) * CELL_HEIGHT))
    draw = ImageDraw.Draw(picture)
    for row in range(len(lines)):
        # Right to left, so that a wide character is drawn over the cell it covers.
        for column in reversed(range(columns)):
            cell = screen.buffer[row][column]
            ink, paper = colour(cell.fg, "d0d0d0"), colour(cell.bg, "000000")
            if cell.reverse:
                ink, paper = paper, ink
            x, y = column * CELL_WIDTH, row * CELL_HEIGHT
            draw.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), paper)
            if cell.data in BLOCKS:
                left, top, right, bottom = BLOCKS[cell.data]
                box = (x + left * CELL_WIDTH // 8, y + top * CELL_HEIGHT // 8,
                       x + right * CELL_WIDTH // 8 - 1, y + bottom * CELL_HEIGHT // 8 - 1)
                draw.rectangle(box, ink)
            elif cell.data.strip():
                wide = screen.buffer[row][column + 1].data == ""
                draw.text((x + wide, y + 16), cell.data, ink, font(wide, cell.bold), "ls")
            if cell.strikethrough:
                draw.line((x, y + 10, x + CELL_WIDTH - 1, y + 10), ink)
            if cell.underscore:
                draw.line((x, y + 18, x + CELL_WIDTH - 1, y + 18), ink)
    return picture


if __name__ == "__main__":
    render(sys.stdin.read(), int(sys.argv[1])).save(sys.argv[2])

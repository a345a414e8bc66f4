"""Draws a pyte screen as a picture, as a good terminal would show it."""

import unicodedata
from functools import cache

import pyte
from PIL import Image, ImageDraw, ImageFont

WIDTH, HEIGHT = 10, 20
FONT_SIZE, BASELINE = 16.5, 15
FINE = 4  # Curves are drawn this many times larger, then shrunk, to smooth them.

DEFAULTS = {False: ("#d8dadf", "#16181d"), True: ("#24272e", "#fbfbf8")}
NAMES = ["black", "red", "green", "brown", "blue", "magenta", "cyan", "white"]
NORMAL = ["#000000", "#cd3131", "#0d9c59", "#c4a000", "#2463c8", "#bc3fbc", "#11a8cd", "#d3d7cf"]
BRIGHT = ["#666666", "#f14c4c", "#23d18b", "#f5f543", "#3b8eea", "#d670d6", "#29d8eb", "#ffffff"]
PALETTE = dict(zip(NAMES + [f"bright{name}" for name in NAMES], NORMAL + BRIGHT, strict=True))
PALETTE["bfightmagenta"] = PALETTE["brightmagenta"]  # pyte misspells this background colour.

SHADES = {"░": 64, "▒": 128, "▓": 192}
QUARTERS = dict(zip("▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", range(1, 16), strict=True))
DIRECTIONS = {"LEFT": "l", "RIGHT": "r", "UP": "u", "DOWN": "d", "HORIZONTAL": "lr", "VERTICAL": "ud"}
WEIGHTS = {"LIGHT": 1, "SINGLE": 1, "HEAVY": 3, "DOUBLE": 2}
DOUBLE = 2
CENTRE_X, CENTRE_Y = 4, 9


def render(screen: pyte.Screen, light: bool = False) -> Image.Image:
    """A picture of `screen`. With `light`, the terminal's own colours are dark on white."""
    default_ink, default_paper = DEFAULTS[light]
    picture = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = _colour(cell.fg, default_ink), _colour(cell.bg, default_paper)
            if cell.reverse:
                ink, paper = paper, ink
            tile = _tile(cell.data, ink, paper, cell.bold, cell.italics, cell.underscore, cell.strikethrough)
            picture.paste(tile, (x * WIDTH, y * HEIGHT))
    return picture


def _colour(name, default):
    return default if name == "default" else PALETTE.get(name, f"#{name}")


@cache
def _tile(text, ink, paper, bold, italic, underline, strike):
    tile = Image.new("RGB", (WIDTH, HEIGHT), paper)
    tile.paste(ink, mask=_glyph(text, bold, italic))
    if underline:
        tile.paste(ink, (0, BASELINE + 2, WIDTH, BASELINE + 3))
    if strike:
        tile.paste(ink, (0, CENTRE_Y, WIDTH, CENTRE_Y + 1))
    return tile


@cache
def _font(bold, italic):
    style = "Bold" * bold + "Oblique" * italic
    # Given a bare file name, Pillow searches the system's font folders.
    try:
        return ImageFont.truetype(f"DejaVuSansMono{'-' if style else ''}{style}.ttf", FONT_SIZE)
    except OSError:
        if italic:
            return _font(bold, False)
        raise OSError("Pictures need the font DejaVu Sans Mono (on Debian, fonts-dejavu-core).") from None


@cache
def _glyph(text, bold, italic):
    mask = Image.new("L", (WIDTH, HEIGHT))
    if len(text) == 1 and "▀" <= text <= "▟":
        _draw_block(mask, text)
    elif len(text) == 1 and "╭" <= text <= "╰":
        _draw_arc(mask, text)
    elif len(text) == 1 and "─" <= text <= "╿" and text not in "╱╲╳":
        _draw_lines(mask, text)
    else:
        ImageDraw.Draw(mask).text((0, BASELINE), text, fill=255, font=_font(bold, italic), anchor="ls")
    return mask


def _draw_block(mask, block):
    if block in SHADES:
        mask.paste(SHADES[block], (0, 0, WIDTH, HEIGHT))
    elif block in QUARTERS:
        for quarter in range(4):
            if QUARTERS[block] >> quarter & 1:
                x, y = quarter % 2 * WIDTH // 2, quarter // 2 * HEIGHT // 2
                mask.paste(255, (x, y, x + WIDTH // 2, y + HEIGHT // 2))
    elif "▁" <= block <= "▇":
        mask.paste(255, (0, HEIGHT - HEIGHT * (ord(block) - ord("▀")) // 8, WIDTH, HEIGHT))
    elif "▉" <= block <= "▏":
        mask.paste(255, (0, 0, WIDTH * (ord("▐") - ord(block)) // 8, HEIGHT))
    else:
        mask.paste(255, (0, 0, WIDTH, HEIGHT // 8) if block == "▔" else (WIDTH - WIDTH // 8, 0, WIDTH, HEIGHT))


def _draw_arc(mask, corner):
    """One corner of a rounded rectangle whose other three lie outside the cell."""
    x, y, far = CENTRE_X * FINE, CENTRE_Y * FINE, 2 * HEIGHT * FINE
    left, right = (x, x + far) if corner in "╭╰" else (x - far, x + FINE - 1)
    top, bottom = (y, y + far) if corner in "╭╮" else (y - far, y + FINE - 1)
    large = Image.new("L", (WIDTH * FINE, HEIGHT * FINE))
    ImageDraw.Draw(large).rounded_rectangle((left, top, right, bottom), 5 * FINE, outline=255, width=FINE)
    mask.paste(large.reduce(FINE))


def _arms(name):
    """The weight of each arm, read from a name such as "DOWN LIGHT AND RIGHT HEAVY"."""
    arms, weight = {}, 1
    for part in name.split(" AND "):
        words = part.split()
        weight = next((WEIGHTS[word] for word in words if word in WEIGHTS), weight)
        arms |= {arm: weight for word in words for arm in DIRECTIONS.get(word, "")}
    return arms


def _draw_lines(mask, character):
    name = unicodedata.name(character)
    arms = _arms(name)

    def stroke(arm, reach, fill):
        left, top = 0 if arm == "l" else CENTRE_X - reach, 0 if arm == "u" else CENTRE_Y - reach
        right, bottom = WIDTH if arm == "r" else CENTRE_X + reach + 1, HEIGHT if arm == "d" else CENTRE_Y + reach + 1
        mask.paste(fill, (left, top, right, bottom))

    # A double line is a broad one with its middle taken out.
    for reach, fill in ((2, 255), (1, 0)):
        for arm in arms:
            if arms[arm] == DOUBLE:
                stroke(arm, reach, fill)
    for arm, weight in arms.items():
        if weight != DOUBLE:
            stroke(arm, weight // 2, 255)
    if "DASH" in name:
        dashes = 4 if "QUADRUPLE" in name else 3 if "TRIPLE" in name else 2
        for dash in range(1, dashes + 1):
            x, y = WIDTH * dash // dashes, HEIGHT * dash // dashes
            gap = (x - 4 // dashes, 0, x, HEIGHT) if "l" in arms else (0, y - 8 // dashes, WIDTH, y)
            mask.paste(0, gap)

"""How well one colour shows on another."""


def _brightness(colour):
    red, green, blue = (
        part / 3294 if part < 11 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour.get_truecolor()
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05


def contrast(style):
    """The ratio between the brightness of a style's colour and that of its background, from 1 to 21."""
    low, high = sorted(map(_brightness, (style.color, style.bgcolor)))
    return high / low

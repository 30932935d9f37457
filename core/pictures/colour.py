"""From any of Pillow's modes to plain RGB."""

from typing import cast

from PIL import Image, ImageFilter

from core.pictures.framing import BACKGROUND

Colour = tuple[float, float, float]

D50_WHITE = (0.9642, 1.0, 0.8252)
XYZ_TO_SRGB = ((3.1339, -1.6169, -0.4906), (-0.9788, 1.9161, 0.0335), (0.0719, -0.2290, 1.4052))
LAB_TABLE_SIDE = 33


def opaque(image: Image.Image) -> Image.Image:
    """The picture as 8-bit RGB, with the background showing through where it was transparent."""
    if image.mode == "F" or image.mode.startswith("I"):
        image = _stretched(image)
    elif image.mode == "LAB":
        image = _from_lab(image)
    if not image.has_transparency_data:
        return image if image.mode == "RGB" else image.convert("RGB")
    image = image if image.mode == "RGBA" else image.convert("RGBA")
    background = Image.new("RGB", image.size, BACKGROUND)
    background.paste(image, mask=image)
    return background


def _stretched(image: Image.Image) -> Image.Image:
    """Deep grey, from its darkest value to its lightest. A plain conversion would clip it."""
    image = image.convert("F")
    darkest, lightest = cast(tuple[float, float], image.getextrema())
    gain = 255 / (lightest - darkest or 1)
    grey = image.point(lambda value: (value - darkest) * gain + 0.5).convert("L")
    grey.info.pop("transparency", None)  # it names a value of the old scale
    return grey


def _from_lab(image: Image.Image) -> Image.Image:
    """By a table of our own, as Pillow needs a colour engine for this and may be without one."""
    table = ImageFilter.Color3DLUT.generate(LAB_TABLE_SIDE, _lab_to_srgb)
    return Image.merge("RGB", image.split()).filter(table)


def _lab_to_srgb(lightness: float, a: float, b: float) -> Colour:
    """Each argument and result runs from 0 to 1."""
    middle = (lightness * 100 + 16) / 116
    roots = middle + (a * 255 - 128) / 500, middle, middle - (b * 255 - 128) / 200
    x, y, z = (
        white * (root**3 if root > 6 / 29 else (root - 4 / 29) * 108 / 841)
        for root, white in zip(roots, D50_WHITE, strict=True)
    )
    red, green, blue = (_gamma(i * x + j * y + k * z) for i, j, k in XYZ_TO_SRGB)
    return red, green, blue


def _gamma(linear: float) -> float:
    return 12.92 * max(linear, 0) if linear < 0.0031308 else 1.055 * linear ** (1 / 2.4) - 0.055

"""Pictures of our own making in every kind that people have, and desktop Pillow as their judge."""

import io
import struct
import zlib
from functools import cache
from pathlib import Path

import pillow_heif
import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw, ImageOps, ImageStat

pillow_heif.register_heif_opener()

SHARED = Path(__file__).absolute().parents[4] / "shared" / "data" / "pictures"
ORIENTATION = 274
ADAM7 = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2))
ADAM7 += ((0, 1, 1, 2),)


def scene(width=120, height=80):
    """A picture that no turn, mirror or inversion leaves alike."""
    ramp = Image.linear_gradient("L")
    bands = ramp.rotate(90), ramp, Image.radial_gradient("L")
    image = Image.merge("RGB", bands).resize((width, height), Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, width // 4, height // 4), "white")
    draw.ellipse((width // 2, height // 2, width * 3 // 4, height * 7 // 8), "black")
    return image


def see_through(mode="RGBA"):
    """The scene, with a hole that hides black and a half-clear band."""
    image = scene().convert("RGBA")
    draw = ImageDraw.Draw(image)
    draw.rectangle((80, 0, 120, 36), (0, 0, 0, 0))
    draw.rectangle((0, 60, 50, 80), (200, 0, 0, 128))
    return image.convert(mode)


def deep_grey(darkest=0, gain=257):
    grey = scene().convert("L").convert("I")
    return grey.point(lambda value: value * gain + darkest).convert("I;16")


def saved(image, format, orientation=None, **options):
    if orientation:
        exif = Image.Exif()
        exif[ORIENTATION] = orientation
        options["exif"] = exif.tobytes()
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def animation(format):
    later = [Image.new("RGB", (120, 80), colour) for colour in ("red", "blue")]
    return saved(scene(), format, save_all=True, append_images=later, duration=20, loop=0)


def png_chunk(kind, content):
    return struct.pack(">I", len(content)) + kind + content + zlib.crc32(kind + content).to_bytes(4)


def png(width, height, rows, depth=8, interlaced=False):
    header = struct.pack(">IIBBBBB", width, height, depth, 2, 0, 0, interlaced)
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows))
    chunks = png_chunk(b"IHDR", header), png_chunk(b"IDAT", pixels), png_chunk(b"IEND", b"")
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def interlaced_deep_png():
    pixel = scene().getpixel
    rows = (
        b"".join((value * 257).to_bytes(2) for x in range(left, 120, dx) for value in pixel((x, y)))
        for left, top, dx, dy in ADAM7
        for y in range(top, 80, dy)
    )
    return png(120, 80, rows, depth=16, interlaced=True)


def png_with_late_exif():
    exif = b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, ORIENTATION, 3, 1, 6, 0, 0)
    plain = saved(scene(), "PNG")
    return plain[:-12] + png_chunk(b"eXIf", exif) + plain[-12:]


def png_with_gamma():
    plain = saved(scene(), "PNG")
    return plain[:33] + png_chunk(b"gAMA", (100_000).to_bytes(4)) + plain[33:]


def psd(width=120, height=80):
    header = b"8BPS" + struct.pack(">H6xHIIHH", 1, 3, height, width, 8, 3)
    return header + bytes(14) + b"".join(band.tobytes() for band in scene().split())


def entity_bomb(root):
    """An SVG in which `&e9;` stands for a thousand million words."""
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE svg [<!ENTITY e0 "word">{levels}]>{root}'.encode()


def deep_rgb_tiff():
    pixels = b"".join((value * 257).to_bytes(2) for value in scene().tobytes())
    tags = {256: 120, 257: 80, 258: 16, 262: 2, 273: 8, 277: 3, 278: 80, 279: len(pixels)}
    table = b"".join(struct.pack(">HHIH2x", tag, 3, 1, value) for tag, value in tags.items())
    return b"MM\0*" + (8 + len(pixels)).to_bytes(4) + pixels + b"\0\x08" + table + bytes(4)


def run_length_bmp():
    plain = bytearray(saved(scene().quantize(), "BMP"))
    start = int.from_bytes(plain[10:14], "little")
    rows = (plain[at : at + 120] for at in range(start, len(plain), 120))
    runs = b"".join(b"".join(bytes([1, index]) for index in row) + b"\0\0" for row in rows)
    plain[start:] = runs + b"\0\1"
    plain[2:6], plain[30:38] = struct.pack("<I", len(plain)), struct.pack("<II", 1, len(runs) + 2)
    return bytes(plain)


def lab(image):
    profiles = ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB")
    return ImageCms.applyTransform(image, ImageCms.buildTransform(*profiles, "RGB", "LAB"))


@cache
def generated():
    """Each kind of file, by a name that says what it is."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    turned = {
        f"turned-{orientation}.{format.lower()}": saved(scene(), format, orientation)
        for format in ("JPEG", "PNG", "WEBP", "TIFF", "AVIF", "HEIF")
        for orientation in range(1, 9)
    }
    plain = {
        f"plain.{format.lower()}": saved(scene(), format)
        for format in ("BMP", "GIF", "TGA", "PPM", "PCX", "QOI", "SGI", "DDS")
    }
    clear = {
        f"clear.{format.lower()}": saved(see_through(), format)
        for format in ("PNG", "WEBP", "GIF", "TIFF", "TGA", "AVIF", "HEIF")
    }
    moving = {f"moving.{kind.lower()}": animation(kind) for kind in ("GIF", "PNG", "WEBP", "TIFF")}
    others = {
        "cmyk.jpeg": saved(scene().convert("CMYK"), "JPEG"),
        "cmyk.tiff": saved(scene().convert("CMYK"), "TIFF"),
        "grey.jpeg": saved(scene().convert("L"), "JPEG"),
        "progressive.jpeg": saved(scene(), "JPEG", progressive=True),
        "profiled.jpeg": saved(scene(), "JPEG", icc_profile=profile),
        "with-video.jpeg": saved(scene(), "JPEG") + b"\0\0\0\x18ftypmp42" + bytes(300_000),
        "stereo.jpeg": saved(scene(), "MPO", save_all=True, append_images=[scene().rotate(180)]),
        "endless.jpeg": saved(scene(), "JPEG")[:-2] + bytes(16),
        "endless.png": saved(scene(), "PNG")[:-12],
        "one-bit.png": saved(scene().convert("1"), "PNG"),
        "palette.png": saved(see_through().quantize(16), "PNG", bits=4),
        "clear-grey.png": saved(see_through("LA"), "PNG"),
        "clear-colour.png": saved(scene(), "PNG", transparency=(0, 0, 0)),
        "late-exif.png": png_with_late_exif(),
        "gamma.png": png_with_gamma(),
        "deep-colour.png": interlaced_deep_png(),
        "deep-grey.png": saved(deep_grey(), "PNG"),
        "dim-grey.png": saved(deep_grey(300, 4), "PNG"),
        "dim-grey.tiff": saved(deep_grey(300, 4), "TIFF", compression="tiff_adobe_deflate"),
        "deep-colour.tiff": deep_rgb_tiff(),
        "float.tiff": saved(scene().convert("F").point(lambda value: value / 255), "TIFF"),
        "lab.tiff": saved(lab(scene()), "TIFF"),
        "lzw.tiff": saved(scene(), "TIFF", compression="tiff_lzw"),
        "jpeg.tiff": saved(scene(), "TIFF", compression="jpeg"),
        "fax.tiff": saved(scene().convert("1"), "TIFF", compression="group4"),
        "big.tiff": saved(scene(), "TIFF", big_tiff=True),
        "lossless.webp": saved(scene(), "WEBP", lossless=True),
        "simple.webp": saved(scene(), "WEBP"),
        "run-length.bmp": run_length_bmp(),
        "run-length.tga": saved(scene().quantize(), "TGA", rle=True),
        "plain.psd": psd(),
        "icon.ico": saved(scene(64, 64), "ICO", sizes=[(16, 16), (64, 64)]),
    }
    return turned | plain | clear | moving | others


def shared():
    """Other people's pictures, but for the one of a single pixel."""
    if not SHARED.is_dir():
        pytest.skip("../shared/data/pictures is absent")
    paths = (path for path in sorted(SHARED.glob("*/*")) if path.suffix != ".txt")
    return {path.name: path.read_bytes() for path in paths if path.name != "s01n3p01.png"}


def on_desktop(data):
    """The picture as desktop Pillow sees it: upright, 8-bit and on white."""
    image = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    if image.mode in ("I;16", "F"):
        values = image.get_flattened_data()
        low, high = min(values), max(values)
        levels = bytes(round((value - low) * 255 / (high - low)) for value in values)
        image = Image.frombytes("L", image.size, levels)
    if image.mode == "LAB":
        image = image.convert("RGB")
    white = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(white, image.convert("RGBA")).convert("RGB")


def difference(one, other):
    """The mean difference of the channel that differs most, out of 255."""
    assert one.size == other.size
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def jpeg_claiming(width, height):
    """A small JPEG whose header gives another size."""
    data = saved(scene(), "JPEG")
    at = data.index(b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", height, width) + data[at + 4 :]

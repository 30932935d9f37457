"""Reading a canvas's pixels, which some browsers answer with noise, for privacy."""

from core.web.runtime.browser import BrowserError, Js, new_canvas

PROBE = (200, 120, 40, 255)
SLIGHT = 4  # Others change only the lowest bits, which does a picture no harm.
QUALITY = 0.88


def reads_back() -> bool:
    """Whether getImageData, toDataURL and toBlob give what was drawn. A player can change that."""
    pen = new_canvas(4, 4).getContext("2d", willReadFrequently=True)
    pen.fillStyle = "rgb({} {} {})".format(*PROBE)
    pen.fillRect(0, 0, 4, 4)
    try:
        pixels = pen.getImageData(0, 0, 4, 4).data.to_bytes()
    except BrowserError:
        return False
    return all(abs(seen - drawn) <= SLIGHT for seen, drawn in zip(pixels, PROBE * 16, strict=True))


def scaled(image: Js, width: int, height: int) -> Js:
    canvas = new_canvas(width, height)
    pen = canvas.getContext("2d")
    pen.imageSmoothingQuality = "high"
    pen.drawImage(image, 0, 0, width, height)
    return canvas


def jpeg_url(canvas: Js, quality: float = QUALITY) -> str:
    """Only where the browser `reads_back`. It holds the pixels, and no camera data."""
    return str(canvas.toDataURL("image/jpeg", quality))

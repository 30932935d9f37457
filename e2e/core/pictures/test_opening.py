"""Any picture opens, the right way up. Many files share one page, since starting one is slow."""

import base64
import gzip
import io
import threading

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.player import PATIENCE, Player
from tests.core.pictures import samples
from tests.core.pictures.samples import difference, generated, on_desktop, saved, scene

TOLERANCE = 3  # of 255, on average; what we compare has been through a JPEG
DECODERS = ("pillow", "micropip", "libheif", "worker.js")

SHOWN = "document.querySelector('[data-ready] img[data-preview]')?.src"
SAVED = "Object.keys(localStorage).filter((key) => key.includes('photo/picture/')).join()"
OUTCOME = f"""before => document.querySelector('.notice.refusal [role=alert]')?.textContent
    ?? ({SAVED} !== before && {SHOWN})"""

WATCH_CANVASES = """
    self.largestCanvas = 0;
    for (const { prototype } of [self.HTMLCanvasElement, OffscreenCanvas].filter(Boolean)) {
        const { getContext } = prototype;
        prototype.getContext = function (...args) {
            largestCanvas = Math.max(largestCanvas, this.width * this.height);
            return getContext.apply(this, args);
        };
    }"""
WATCH_PROGRESS = """
    window.progress = new Set();
    new MutationObserver(() => progress.add(document.querySelector(".progress")?.textContent))
        .observe(document, { subtree: true, childList: true, characterData: true });"""

SHAPES = '<rect width="60" height="80" fill="red"/><path d="M60 40h60v40H60z" style="fill:blue"/>'
XMLNS = 'xmlns="http://www.w3.org/2000/svg"'


def pick(player, name, data, mime_type=""):
    file = {"name": name, "mimeType": mime_type, "buffer": data}
    player.page.set_input_files("input[type=file]", file)


def offer(player, name, data, mime_type=""):
    """The picture that a file becomes, or the words of its refusal."""
    before = player.page.evaluate(SAVED)
    pick(player, name, data, mime_type)
    outcome = player.page.wait_for_function(OUTCOME, arg=before, timeout=180_000).json_value()
    return picture_at(outcome) if outcome.startswith("data:") else outcome


def picture_at(data_url):
    return Image.open(io.BytesIO(base64.b64decode(data_url.partition(",")[2]))).convert("RGB")


def opened(player, data, name="picture", mime_type=""):
    picture = offer(player, name, data, mime_type)
    assert isinstance(picture, Image.Image), picture
    return picture


def gap(picture, expected):
    """How far a picture is from the expected one, which may be larger but not of another shape."""
    assert picture.width / picture.height == pytest.approx(expected.width / expected.height, 0.01)
    # A large picture's JPEG has noise that a smaller copy averages away.
    smaller = picture.reduce(4) if picture.width * picture.height > 100_000 else picture
    pair = (image.resize(smaller.size, Image.Resampling.BOX) for image in (picture, expected))
    return difference(*pair)


def drawn_shapes():
    image = Image.new("RGB", (120, 80), "white")
    image.paste("red", (0, 0, 60, 80))
    image.paste("blue", (60, 40, 120, 80))
    return image


def requests_of(player):
    urls = []
    player.context.on("request", lambda request: urls.append(request.url))
    return urls


def decoders_among(urls):
    return {name for name in DECODERS for url in urls if name in url and url.startswith("http")}


@pytest.mark.parametrize("files", [generated, samples.shared])
def test_every_kind_of_picture_matches_desktop_pillow(player, files):
    pictures = files()
    player.open("#/photo")
    gaps = {name: gap(opened(player, data), on_desktop(data)) for name, data in pictures.items()}
    print("Largest difference:", max(gaps.values()))
    assert {name: value for name, value in gaps.items() if value > TOLERANCE} == {}


def test_the_content_decides_the_format(player):
    player.open("#/photo")
    for format, name, mime_type in [
        ("JPEG", "IMG_1.JPG", ""),
        ("JPEG", "no extension", "application/octet-stream"),
        ("PNG", "really a png.jpg", "image/jpeg"),
        ("WEBP", "drawing.svg", "image/svg+xml"),
        ("TIFF", "notes.txt", "text/plain"),
        ("HEIF", "IMG_2.jpg", "image/jpeg"),
    ]:
        assert gap(opened(player, saved(scene(), format), name, mime_type), scene()) < TOLERANCE


def test_decoders_come_from_the_site_on_first_need_with_progress(new_player):
    player = new_player(script=WATCH_PROGRESS)
    urls = requests_of(player)
    player.open("#/photo")
    opened(player, saved(scene(), "JPEG"))
    assert decoders_among(urls) == set()

    player.button("New picture").click()
    offer(player, "scan.tif", saved(scene(99, 99), "TIFF"))
    assert decoders_among(urls) == {"worker.js", "pillow", "micropip"}
    assert "Installing the reader…" in player.page.evaluate("[...progress].join()")

    urls.clear()
    opened(player, samples.psd())
    opened(player, generated()["turned-1.heif"])
    assert decoders_among(urls) == {"libheif"}


def test_an_iphones_colours_are_converted(player):
    nclx = {"color_primaries": 12, "transfer_characteristics": 13, "matrix_coefficients": 6}
    image = scene()
    image.paste((200, 100, 60), (0, 0, 40, 40))
    picture = opened(player.open("#/photo"), saved(image, "HEIF", **nclx))
    assert picture.getpixel((16, 16)) == pytest.approx((214, 93, 47), abs=4)


def test_an_svg_opens_whatever_size_it_gives(player):
    player.open("#/photo")
    for attributes in [
        f'{XMLNS} width="120" height="80"',
        f'{XMLNS} viewBox="0 0 120 80"',
        f'{XMLNS} viewBox="0 0 120 80" width="100%" style="width:1em"',
        f'{XMLNS} viewBox="0 0 120 80" width="24" height="16"',
        XMLNS,
        "",
    ]:
        picture = opened(player, f"<svg {attributes}>{SHAPES}</svg>".encode())
        assert picture.width == 2048
        assert gap(picture, drawn_shapes()) < TOLERANCE, attributes
    packed = gzip.compress(f'<svg {XMLNS} viewBox="0 0 120 80">{SHAPES}</svg>'.encode())
    assert gap(opened(player, packed, "drawing.svgz"), drawn_shapes()) < TOLERANCE


def test_an_svg_runs_no_script_and_fetches_nothing(new_player):
    player = new_player(bypass_csp=True)  # so that the page's policy is not what stops it
    urls = requests_of(player)
    script = "localStorage.ran = 1; document.querySelector('rect').remove()"
    drawing = f"""<svg {XMLNS} viewBox="0 0 120 80" onload="{script}">{SHAPES}
        <script>{script}</script>
        <image href="{player.site_url}beacon.png" width="1" height="1"/>
        <foreignObject width="1" height="1"><p xmlns="http://www.w3.org/1999/xhtml"/></foreignObject>
    </svg>"""
    assert gap(opened(player.open("#/photo"), drawing.encode()), drawn_shapes()) < TOLERANCE
    assert "ran" not in player.storage()
    assert not [url for url in urls if url.endswith("beacon.png")]


@pytest.mark.parametrize(
    ("size", "middle"), [((3000, 300), (1050, 0, 1950, 300)), ((300, 9000), (0, 4050, 300, 4950))]
)
def test_a_long_picture_keeps_its_middle_and_gets_usable_tiles(player, size, middle):
    picture = opened(player.open("#/photo"), saved(scene(*size), "PNG"))
    columns, rows = player.size()
    assert gap(picture, scene(*size).crop(middle)) < TOLERANCE
    assert 0.7 < (picture.width / columns) / (picture.height / rows) < 1.4


@pytest.mark.parametrize("reduces", [True, False], ids=["ImageDecoder", "no ImageDecoder"])
def test_a_48_megapixel_photo_is_never_whole_in_the_page(new_player, reduces):
    script = """const decode = createImageBitmap;
        window.largestBitmap = 0;
        window.createImageBitmap = async (...args) => {
            const bitmap = await decode(...args);
            largestBitmap = Math.max(largestBitmap, bitmap.width * bitmap.height);
            return bitmap;
        };"""
    script += WATCH_CANVASES + ("" if reduces else "delete window.ImageDecoder")
    player = new_player(script=script)
    urls = requests_of(player)
    picture = opened(player.open("#/photo"), saved(scene(8064, 6048), "JPEG", 6))
    assert gap(picture, scene(2016, 1512).rotate(-90, expand=True)) < TOLERANCE
    assert 1e6 < player.page.evaluate("Math.max(largestCanvas, largestBitmap)") <= 16e6
    assert decoders_among(urls) == (set() if reduces else {"worker.js"})


def test_the_largest_pictures_open_and_their_memory_is_given_back(new_player):
    player = new_player(script="delete window.ImageDecoder").open("#/photo")
    grey = scene(800, 800).convert("L")
    opened(player, saved(scene(), "TIFF"))
    opened(player, saved(grey.resize((4100, 4100), Image.Resampling.NEAREST), "PNG"))
    worker = player.page.workers[0]
    worker.evaluate(f"() => {{{WATCH_CANVASES}}}")
    largest_png = saved(grey.resize((8000, 8000), Image.Resampling.NEAREST), "PNG")
    assert gap(opened(player, largest_png), grey.convert("RGB")) < TOLERANCE
    assert 1e6 < worker.evaluate("largestCanvas") <= 16e6

    largest_jpeg = saved(grey.resize((15000, 14000), Image.Resampling.NEAREST), "JPEG")
    with worker.expect_event("close", timeout=180_000):
        picture = opened(player, largest_jpeg)
    assert gap(picture, grey.resize((1875, 1750)).convert("RGB")) < TOLERANCE
    assert gap(opened(player, samples.psd()), scene()) < TOLERANCE


def test_no_refusal_touches_the_game_in_progress(player, tmp_path):
    urls = requests_of(player)
    opened(player.open("#/photo"), saved(scene(), "PNG"))
    player.drag((0, 0), (1, 1))
    expect(player.gauge("moves")).to_contain_text("1")

    def game():
        return player.record("photo")["setup"], player.gauge("moves").inner_text(), shown()

    def shown():
        return player.page.evaluate(SHOWN), player.board.get_attribute("data-status")

    def refused(cases):
        for data, words in cases:
            refusal = offer(player, "<b>it</b>.jpg", data)
            assert str(refusal).startswith("“<b>it</b>.jpg” "), words
            assert words in refusal
            assert game() == before

    before, photo, tiff = game(), saved(scene(), "JPEG"), generated()["lzw.tiff"]
    refused(
        [
            (b"", "is empty"),
            (b"Dear Ann", "is not a picture"),
            (b"%PDF-1.7", "is a PDF document"),
            (b"\xff\x0a" + bytes(99), "JPEG XL"),
            (b"<svg><rect", "damaged or cut off"),
            (samples.entity_bomb("<svg><text>&e9;</text></svg>"), "damaged"),
            (samples.entity_bomb(f"<svg>{' ' * 99_999}<text>&e9;</text></svg>"), "damaged"),
            (photo[:100], "damaged or cut off"),
            (generated()["turned-1.heif"][:-50], "damaged or cut off"),
            (saved(scene(1, 1), "PNG"), "1 × 1 pixels, and each side needs at least 32"),
            (saved(scene(500, 31), "TIFF"), "too small"),
            (saved(scene(16, 16), "ICO"), "too small"),
            (samples.jpeg_claiming(15000, 14001), "limit is 210 megapixels"),
            (samples.png(8000, 8001, []), "limit is 64 megapixels"),
            (samples.psd(9000, 9000), "limit is 64 megapixels"),
        ]
    )
    with open(huge := tmp_path / "huge.tif", "wb") as file:
        file.truncate(100_000_001)
    player.drop(huge)
    expect(player.alert).to_contain_text("“huge.tif” was not opened.")
    expect(player.alert).to_contain_text("is 100.1 MB, and the limit is 100 MB")
    assert decoders_among(urls) == set()

    heic, deflated = generated()["turned-1.heif"], generated()["dim-grey.tiff"]
    refused(
        [
            (photo[:-500], "damaged or cut off"),
            (saved(scene(), "PNG")[:-500], "damaged or cut off"),
            (samples.psd()[:-500], "damaged or cut off"),
            (tiff[:500] + b"\xff" * 400 + tiff[900:], "damaged or cut off"),
            (heic.replace(b"hvcC", b"junk"), "damaged or cut off"),
            (saved(scene(), "TIFF", compression="lzma"), "needs LZMA decompression"),
            (deflated[:8] + bytes(100) + deflated[108:], "damaged or cut off"),
            (b"P6 20000 20000 255 ", "limit is 64 megapixels"),
        ]
    )
    player.reload()
    assert game() == before


def test_a_picture_from_another_tab_opens_if_its_data_comes_with_it(player, tmp_path):
    (path := tmp_path / "cat.png").write_bytes(saved(scene(), "PNG"))
    address = player.site_url + "cat.png"
    text = {"text/uri-list": address, "text/html": f'<img src="{address}">'}
    player.open("#/photo").drop(text=text)
    expect(player.alert).to_contain_text("Copy image")
    player.drop(path, text=text)
    player.expect_status("playing")


def test_a_file_that_needs_pillow_says_so_until_the_site_has_it(player):
    wheel, tiff = "**/pillow-*.whl", saved(scene(), "TIFF")
    player.open("#/photo")
    player.context.route(wheel, lambda route: route.fulfill(status=404))
    assert "does not have the reader" in offer(player, "a.tif", tiff)
    assert "damaged or cut off" in offer(player, "a.jpg", saved(scene(), "JPEG")[:-500])
    deep = generated()["deep-grey.png"]
    assert gap(opened(player, deep), on_desktop(deep)) < TOLERANCE

    player.context.unroute(wheel)
    player.context.route("**/pictures/*", lambda route: route.abort())
    assert "could not be downloaded" in offer(player, "a.tif", tiff)
    heic = generated()["turned-1.heif"]
    assert "could not be downloaded" in offer(player, "a.heic", heic)

    player.context.unroute("**/pictures/*")
    assert gap(opened(player, tiff), scene()) < TOLERANCE
    assert gap(opened(player, heic), scene()) < TOLERANCE
    player.faults[:] = [fault for fault in player.faults if "Failed to load resource" not in fault]


def test_pillow_and_libheif_work_with_the_server_gone(host, visitor):
    player = Player(visitor, host.url, faults=[]).open()
    player.page.get_by_text("Ready to play offline").wait_for()
    host.is_up = False
    player.reload().open("#/photo")
    for name in ("lzw.tiff", "turned-1.heif"):
        assert gap(opened(player, generated()[name]), scene()) < TOLERANCE


def test_a_second_try_opens_a_picture_whose_reader_stalled(host, browser):
    stalled, over = threading.Event(), threading.Event()

    def stall_once(reply):
        if not stalled.is_set():
            stalled.set()
            over.wait()
        return reply

    with browser.new_context(service_workers="block") as context:
        player = Player(context, host.url, faults=[]).open("#/photo")
        try:
            for reader, name in [("*/libheif.mjs", "turned-1.heif"), ("*/pillow-*", "lzw.tiff")]:
                stalled.clear()
                host.faults = {reader: stall_once}
                pick(player, name, generated()[name])
                assert stalled.wait(PATIENCE / 1000)
                assert gap(opened(player, generated()[name], name), scene()) < TOLERANCE
        finally:
            over.set()
    assert player.faults == []


def test_a_later_picture_wins_over_one_that_is_waiting_for_pillow(player):
    held = []
    player.context.route("**/pillow-*.whl", lambda route: held.append(route))
    player.open("#/photo")
    with player.context.expect_event("request", lambda request: "pillow-" in request.url):
        pick(player, "slow.tif", saved(scene(50, 50), "TIFF"))
    assert offer(player, "quick.png", saved(scene(60, 60), "PNG")).size == (60, 60)
    player.context.unroute("**/pillow-*.whl")
    assert offer(player, "last.tif", saved(scene(70, 70), "TIFF")).size == (70, 70)

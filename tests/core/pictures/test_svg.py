import gzip
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from core.pictures import limits, svg
from core.pictures.errors import DamagedError, NoPictureError, PictureError, TooLargeError
from core.pictures.sniff import sniff
from tests.core.pictures.samples import entity_bomb

FROM_AN_EDITOR = """<?xml version="1.0" encoding="{}"?>
<!-- not this <svg width="1" height="1"> -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">
<svg xmlns="http://www.w3.org/2000/svg" aria-label='a > b' style='fill:red'
     stroke-width="9" width="40px"
     height = "30px"><title>Café</title></svg>"""


@pytest.mark.parametrize(
    ("attributes", "view"),
    [
        ('width="40" height="30"', (0, 0, 40, 30)),
        ('viewBox="-5,-5, 20 1e1"', (-5, -5, 20, 10)),
        ('width="100%" height="100%" viewBox="0 0 4 3"', (0, 0, 4, 3)),
        ('width="25.4mm" height="36pt"', (0, 0, 96, 48)),
        ('width="40" height="30" viewBox="0 0 0 nan"', (0, 0, 40, 30)),
        ('width="100%" height="auto"', None),
        ("", None),
    ],
)
def test_the_view(attributes, view):
    assert svg.read(f"<svg {attributes}/>".encode()).view == pytest.approx(view)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "iso-8859-1", "cp1252"])
@pytest.mark.parametrize("packed", [bytes, gzip.compress])
def test_a_drawing_is_resized_and_otherwise_kept(encoding, packed):
    data = packed(FROM_AN_EDITOR.format(encoding).encode(encoding))
    assert sniff(data).format == "SVG"
    drawing = svg.read(data)
    root = ElementTree.fromstring(drawing.markup(drawing.view, (400, 300)))
    assert (root.get("width"), root.get("height")) == ("400", "300")
    assert [float(number) for number in root.get("viewBox").split()] == [0, 0, 40, 30]
    assert (root.get("aria-label"), root.get("stroke-width")) == ("a > b", "9")
    assert root.get("style").startswith("fill:red;")
    assert root[0].text == "Café"


@pytest.mark.parametrize(
    ("declaration", "encoding", "title"),
    [
        ('<?xml version="1.0" encoding="Shift_JIS"?>', "shift_jis", "猫の絵"),
        ("<?xml version='1.0' encoding='windows-1251'?>", "cp1251", "Кот"),
        ('<?xml version="1.0" encoding="iso-8859-1"?>', "latin-1", "Niño"),
        ('<?xml version="1.0" encoding="utf-16"?>', "utf-8", "Café"),
        ('<?xml version="1.0" encoding="unheard-of"?>', "latin-1", "Café"),
        ('\r\n<?xml version="1.0"?>\r\n', "latin-1", "Café"),
        ("", "latin-1", "Café"),
    ],
)
def test_text_survives_whatever_the_declaration_says(declaration, encoding, title):
    drawing = svg.read(f'{declaration}<svg id="{title}"><g>{title}</g></svg>'.encode(encoding))
    root = ElementTree.fromstring(drawing.markup((0, 0, 1, 1), (9, 9)).encode())
    assert (root.get("id"), root[0].text) == (title, title)


def test_entities_work_as_illustrator_writes_them():
    drawing = svg.read(b"""<!DOCTYPE svg [\r\n<!ENTITY ns "http://www.w3.org/2000/svg">
        <!ENTITY side "40"> <!ENTITY mark "<svg id='inner'/>">]>
        <svg xmlns="&ns;" width="&side;" height="30" id='"a" &amp; b'>&mark;</svg>""")
    root = ElementTree.fromstring(drawing.markup(drawing.view, (400, 300)))
    assert drawing.view == (0, 0, 40, 30)
    assert (root.get("id"), root[0].get("id")) == ('"a" & b', "inner")


@pytest.mark.parametrize("root", ['<svg id="&e9;"/>', "<svg><text>&e9;</text></svg>"])
def test_entities_that_multiply_are_refused(root):
    with pytest.raises(DamagedError):
        svg.read(entity_bomb(root))


def test_an_external_entity_is_not_read(tmp_path):
    (path := tmp_path / "other.txt").write_text("<unfinished")
    data = f'<!DOCTYPE svg [<!ENTITY other SYSTEM "{path.as_uri()}">]><svg>&other;</svg>'
    assert svg.read(data.encode()).after == ">&other;</svg>"


def test_a_long_drawing_is_kept_whole():
    body = f'<image href="data:,{"é" * 200_000}"/></svg>'
    assert svg.read(f"<svg>{body}".encode()).after == f">{body}"


def test_other_xml_with_a_drawing_inside_is_no_picture():
    with pytest.raises(NoPictureError):
        svg.read(b"<feed><svg/></feed>")


def test_markup_copied_from_a_page_gets_its_namespaces():
    markup = svg.read(b'<svg><use xlink:href="#a"/></svg>').markup((0, 0, 1, 1), (9, 9))
    assert ElementTree.fromstring(markup).tag == "{http://www.w3.org/2000/svg}svg"


def test_an_archive_of_something_else_is_no_picture():
    with pytest.raises(NoPictureError, match="compressed archive"):
        svg.read(gzip.compress(b"notes"))


def test_a_drawing_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_BYTES", 100_000)
    with pytest.raises(TooLargeError):
        svg.read(gzip.compress(b"<svg>" + b" " * 200_000))


def test_the_extent_is_whatever_differs_from_the_background():
    image = Image.new("RGBA", (16, 16), "blue")
    assert svg.extent(image.tobytes(), 16) is None
    image.putpixel((9, 2), (0, 0, 0, 0))
    image.putpixel((1, 5), (0, 0, 0, 0))
    assert svg.extent(image.tobytes(), 16) == (10, 6)


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(
    st.integers(0, 260),
    st.integers(0, 20),
    st.binary(max_size=8) | st.text('"=<>-e0.9 %', max_size=8).map(str.encode),
    st.sampled_from([1, 1, 50_000]),
    st.sampled_from([bytes, gzip.compress, lambda data: gzip.compress(data)[:-20]]),
)
def test_altered_markup_gives_a_drawing_or_our_own_error(at, cut, junk, repeats, packed):
    data = FROM_AN_EDITOR.format("cp1252").encode("cp1252")
    try:
        drawing = svg.read(packed(data[:at] + junk * repeats + data[at + cut :]))
    except PictureError:
        return
    view = drawing.view or (0, 0, 1, 1)
    width, height = svg.size_to_draw(*view[2:])
    assert width * height <= limits.MOST_CANVAS_PIXELS
    assert f'width="{width}"' in drawing.markup(view, (width, height))

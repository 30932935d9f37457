"""Archives in memory. The same files always give the same bytes."""

import gzip
import io
import marshal
import zipfile

from parlour.project import Files


def pack(files: Files, compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            archive.writestr(member, files[name], compression)
    return buffer.getvalue()


def bundle(files: Files) -> bytes:
    """What sitecustomize.py imports from. Every Python reads this old version of the format."""
    return marshal.dumps(dict(sorted(files.items())), 2)


def solid(content: bytes) -> bytes:
    """Compressed as a whole, which is smaller, and which the browser undoes faster than Python.

    Such a file is named .pack, since some servers would tell the browser to unpack a .gz.
    """
    return gzip.compress(content, compresslevel=9, mtime=0)


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}

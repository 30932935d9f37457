#!/usr/bin/env bash
# Cross-compile unmodified Pillow for Pyodide 314.0.x (CPython 3.14, ABI 2026_0), on Debian.
#
#     pillow_build.sh PYODIDE_PACKAGE WORK_FOLDER WHEEL
#
# It installs nothing outside WORK_FOLDER, where a later run finds the downloads of an interrupted
# one. WHEEL appears whole or not at all. pillow.py lists the tools that it needs.
set -euo pipefail
mkdir -p "$2"
PYODIDE=$(realpath "$1")
W=$(realpath "$2")
WHEEL=$(realpath "$3")
cd "$W"

PILLOW=12.2.0
PILLOW_SHA256=a830b1a40919539d07806aa58e1b114df53ddd43213d9c8b75847eee6c0182b5
TAG=cp314-cp314-pyemscripten_2026_0_wasm32
EXT=.cpython-314-wasm32-emscripten.so
DEBIAN_SUITE=trixie
step() { echo "== $*"; }
fail() { echo "$*" >&2; exit 1; }
[ "$(basename "$WHEEL")" = "pillow-$PILLOW-$TAG.whl" ] ||
  fail "This script builds pillow-$PILLOW-$TAG.whl, but Pyodide wants $(basename "$WHEEL")."

step toolchain
if [ ! -e em/done ]; then
  rm -rf em
  MAMBA_ROOT_PREFIX=$W/mamba micromamba create -q -y -p "$W/em" -c conda-forge \
    emscripten=4.0.9 python=3.14 pip
  touch em/done
fi
export PATH=$W/em/bin:$PATH

step sources
if [ ! -e dl/done ]; then
  rm -rf dl
  mkdir -p dl apt/{lists/partial,cache,parts}
  # A private apt state: the machine's own Debian mirror, as deb-src.
  MIRROR=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/?$' | sed -n 1p) ||
    fail "apt has no Debian mirror, and the sources of Pillow's libraries come from one."
  echo "deb-src $MIRROR $DEBIAN_SUITE main" >apt/sources.list
  APT=(apt-get -qq -o Dir::Etc::sourcelist="$W/apt/sources.list" -o Dir::Etc::sourceparts="$W/apt/parts"
       -o Dir::State::lists="$W/apt/lists" -o Dir::Cache="$W/apt/cache")
  "${APT[@]}" update
  (cd dl && "${APT[@]}" source --download-only libjpeg-turbo tiff libwebp >/dev/null)
  python -m pip download -q --no-cache-dir --no-deps --no-binary pillow -d dl "pillow==$PILLOW"
  touch dl/done
fi
echo "$PILLOW_SHA256  dl/pillow-$PILLOW.tar.gz" | sha256sum -c --quiet
rm -rf b
mkdir -p b/{pillow,prefix/include,obj}
cd b
P=$PWD/prefix
for s in libjpeg-turbo tiff libwebp; do
  dpkg-source -q --no-check -x ../dl/${s}_*.dsc $s >/dev/null  # applies Debian's patches
done
tar xf "../dl/pillow-$PILLOW.tar.gz" -C pillow --strip-components=1

step headers
cp "$W"/em/include/{zlib,zconf}.h "$P/include/"   # zlib's code is exported by the Pyodide runtime itself
cp -r "$W/em/include/python3.14" "$P/include/"
python - "$PYODIDE/python_stdlib.zip" "$P/include/python3.14/pyconfig.h" <<'PY'
# Give every macro of pyconfig.h the value that Pyodide's own CPython was configured with.
import re, sys, zipfile
ns = {}
exec(zipfile.ZipFile(sys.argv[1]).read("_sysconfigdata__emscripten_wasm32-emscripten.py"), ns)
cfg = ns["build_time_vars"]
assert (cfg["VERSION"], cfg["PYODIDE_ABI_VERSION"]) == ("3.14", "2026_0")
def line(m):
    name = m[1] or m[2]
    if name not in cfg:
        return m[0]
    return f"#define {name} {cfg[name]}" if cfg[name] else f"/* #undef {name} */"
text = open(sys.argv[2]).read()
open(sys.argv[2], "w").write(re.sub(r"(?m)^(?:#define ([A-Z]\w+) .*|/\* #undef ([A-Z]\w+) \*/)$", line, text))
PY

export SOURCE_DATE_EPOCH=1700000000
FLAGS="-O2 -g0 -DNDEBUG -fPIC -fvisibility=hidden -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -ffile-prefix-map=$W=."
lib() {  # NAME TARGETS CMAKE_OPTIONS...
  step "$1"
  emcmake cmake -S "$1" -B "$1/_b" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS="$FLAGS" -DBUILD_SHARED_LIBS=OFF \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY "${@:3}"
  make -j"$(nproc)" -C "$1/_b" $2
}
lib libjpeg-turbo jpeg-static -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF -DBUILD=pyodide
cp libjpeg-turbo/{jpeglib,jmorecfg,jerror}.h libjpeg-turbo/_b/jconfig.h "$P/include/"
JPEG=$PWD/libjpeg-turbo/_b/libjpeg.a
lib tiff tiff -Dtiff-{tools,tests,contrib,docs}=OFF -D{cxx,libdeflate,jbig,lerc,lzma,zstd,webp,jpeg12}=OFF \
  -DZLIB_INCLUDE_DIR="$P/include" -DZLIB_LIBRARY=z -DJPEG_INCLUDE_DIR="$P/include" -DJPEG_LIBRARY="$JPEG" \
  -DHAVE_JPEGTURBO_DUAL_MODE_8_12=OFF
lib libwebp "webp webpdemux libwebpmux" -DWEBP_{USE_THREAD,ENABLE_SIMD}=OFF \
  -DWEBP_BUILD_{ANIM_UTILS,CWEBP,DWEBP,GIF2WEBP,IMG2WEBP,VWEBP,WEBPINFO,WEBPMUX,EXTRAS}=OFF

step pillow
S=$PWD/pillow/src
(cd obj && emcc $FLAGS -fno-strict-overflow -I"$P/include" -I"$P/include/python3.14" \
  -I../tiff/libtiff -I../tiff/_b/libtiff -I../libwebp/src \
  -DHAVE_LIBJPEG -DHAVE_LIBZ -DHAVE_LIBTIFF -DPILLOW_VERSION="\"$PILLOW\"" -c \
  "$S"/{_imaging,decode,encode,map,display,outline,path,_imagingmath,_imagingmorph,_webp}.c "$S"/libImaging/*.c \
  && mkdir own && mv _imagingmath.o _imagingmorph.o _webp.o own/)
mkdir wheel; cp -r "$S/PIL" wheel/
# wasm-ld, not emcc -sSIDE_MODULE: conda-forge pairs emscripten 4.0.9 with a binaryen too old for its wasm-opt flags.
ext() { wasm-ld -shared --experimental-pic --unresolved-symbols=import-dynamic --import-memory --strip-all \
  --export="PyInit_$1" --export-if-defined=__wasm_call_ctors --export-if-defined=__wasm_apply_data_relocs \
  "${@:2}" -o "wheel/PIL/$1$EXT"; }
ext _imaging obj/*.o tiff/_b/libtiff/libtiff.a "$JPEG"
ext _imagingmath obj/own/_imagingmath.o obj/Mode.o
ext _imagingmorph obj/own/_imagingmorph.o obj/Mode.o
ext _webp obj/own/_webp.o obj/Mode.o libwebp/_b/lib{webpmux,webpdemux,webp,sharpyuv}.a

step wheel
D=wheel/pillow-$PILLOW.dist-info; mkdir -p "$D/licenses"
cp pillow/PKG-INFO "$D/METADATA"; cp pillow/LICENSE "$D/licenses/"
for s in libjpeg-turbo tiff libwebp; do cp $s/debian/copyright "$D/licenses/LICENSE.$s"; done
printf 'Wheel-Version: 1.0\nGenerator: pillow_build.sh\nRoot-Is-Purelib: false\nTag: %s\n' "$TAG" >"$D/WHEEL"
python - "$D" "$WHEEL.part" <<'PY'
import base64, hashlib, pathlib, sys, zipfile
record, rows = sys.argv[1].removeprefix("wheel/") + "/RECORD", ""
with zipfile.ZipFile(sys.argv[2], "w") as z:
    def add(name, data):
        info = zipfile.ZipInfo(name); info.external_attr = 0o100644 << 16
        z.writestr(info, data, zipfile.ZIP_DEFLATED, 9)
    for p in sorted(p for p in pathlib.Path("wheel").rglob("*") if p.is_file()):
        name, data = p.relative_to("wheel").as_posix(), p.read_bytes()
        add(name, data)
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
        rows += f"{name},sha256={digest},{len(data)}\n"
    add(record, rows + record + ",,\n")
PY
mv "$WHEEL.part" "$WHEEL"

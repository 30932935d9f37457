"""The site with the pseudo-language in German's place, and a search for English on it."""

import pytest

from e2e.hosting import Host
from parlour.build import languages, release
from tests import pseudo_language


@pytest.fixture
def pseudo_host(site_files):
    folder = f"{release.static_folder(site_files)}build/languages/"
    packed = languages.packed("de", *pseudo_language.compiled())
    host = Host(site_files | {folder + name: content for name, content in packed.items()})
    with host.server.running():
        yield host

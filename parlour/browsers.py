"""Finding, or else installing, the browsers that tests and benchmarks drive."""

import os
import shutil
import sys
from pathlib import Path

from parlour import programs
from parlour.errors import CommandError

CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
    "microsoft-edge",
)

# Chromium renders its own address bar for each new profile, even headless, and on a machine
# without a GPU it emulates one. Together they cost a third of a short test's time.
CHROMIUM_FLAGS = (
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
)


def chromium() -> str:
    """PARLOUR_BROWSER, else one on PATH, else Debian's, else Playwright's download."""
    if chosen := os.environ.get("PARLOUR_BROWSER"):
        if path := shutil.which(chosen):
            return path
        raise CommandError(f"PARLOUR_BROWSER is {chosen}, but there is no such program.")
    if path := _on_path(*CHROMIUM_NAMES):
        return path
    if _can_use_apt():
        _apt_install("chromium")
        if path := _on_path("chromium"):
            return path
    return _playwright_chromium()


def _on_path(*names: str) -> str | None:
    return next(filter(None, map(shutil.which, names)), None)


def _can_use_apt() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and bool(shutil.which("apt-get"))


def _apt_install(*packages: str) -> None:
    names = ", ".join(packages)
    programs.say(f"Installing {names} with apt...")
    programs.run("update apt's lists", "apt-get", "update")
    programs.run(
        f"install {names}", "apt-get", "install", "-y", "--no-install-recommends", *packages
    )


def _playwright_chromium() -> str:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        path = playwright.chromium.executable_path
    if not Path(path).exists():
        if os.environ.get("PARLOUR_NO_CDN") == "1":
            raise CommandError(
                "No browser was found, and PARLOUR_NO_CDN=1 rules out Playwright's download. "
                "Install Chromium or Chrome, or set PARLOUR_BROWSER to the path of one."
            )
        programs.say("Downloading Playwright's Chromium...")
        purpose = "download a browser. Install Chromium, or set PARLOUR_BROWSER to the path of one"
        programs.run(purpose, sys.executable, "-m", "playwright", "install", "chromium")
    return path

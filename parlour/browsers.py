"""Finding, or else installing, the browsers that tests and benchmarks drive."""

import os
import shutil
import sys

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
    _from_playwright("chromium", "Install Chromium, or set PARLOUR_BROWSER to the path of one")

    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return playwright.chromium.executable_path


def firefox() -> str | None:
    """The system's Firefox, or None once Playwright's own is downloaded."""
    if not _on_path("firefox-esr") and _can_use_apt():
        _apt_install("firefox-esr")
    if path := _on_path("firefox-esr", "firefox"):
        return path
    _from_playwright("firefox", "Install Firefox")
    return None


def webkit_driver() -> str | None:
    """The driver of the system's WebKitGTK, or None once Playwright's WebKit is downloaded."""
    if not (_on_path("WebKitWebDriver") and _on_path("Xvfb")) and _can_use_apt():
        _apt_install("webkit2gtk-driver", "xvfb")
    if _on_path("Xvfb") and (path := _on_path("WebKitWebDriver")):
        return path
    _from_playwright("webkit", "Install WebKitGTK's WebDriver and Xvfb")
    return None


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


def _from_playwright(name: str, remedy: str) -> None:
    """Playwright skips the download if it has the browser already."""
    if os.environ.get("PARLOUR_NO_CDN") == "1":
        raise CommandError(
            f"No {name} was found, and PARLOUR_NO_CDN=1 rules out Playwright's download. {remedy}."
        )
    programs.say(f"Getting Playwright's {name}...")
    purpose = f"download {name}. {remedy}"
    programs.run(purpose, sys.executable, "-m", "playwright", "install", name)

"""Getting a browser for the tests, on a machine that has none."""

import os
import platform
import shutil
import subprocess
import sys

from sitekit import chromium

PACKAGES = (chromium.HEADLESS_SHELL, "fonts-dejavu-core")
TRY_PLAYWRIGHTS = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch()
"""


def succeeds(*command: str, quietly: bool = False) -> bool:
    errors = subprocess.DEVNULL if quietly else None
    return subprocess.run(command, stdout=subprocess.DEVNULL, stderr=errors).returncode == 0


def apt() -> list[str] | None:
    """The command, on Debian and where it needs no password. Ubuntu has only a snap."""
    if not shutil.which("apt-get") or platform.freedesktop_os_release()["ID"] != "debian":
        return None
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() == 0:
        return command
    may = shutil.which("sudo") and succeeds("sudo", "-n", "true", quietly=True)
    return ["sudo", "-n", *command] if may else None


def get_chromium(python: str) -> None:
    """`python` has Playwright."""
    if chromium.executable() or succeeds(python, "-c", TRY_PLAYWRIGHTS, quietly=True):
        return
    if command := apt():
        print(f"No Chromium was found. Installing Debian's {' and '.join(PACKAGES)}…", flush=True)
        succeeds(*command, "update")  # One source that is out of reach need not stop the rest.
        if succeeds(*command, "install", "-y", "--no-install-recommends", *PACKAGES):
            return
    print("No Chromium was found. Downloading Playwright's, into its own cache…", flush=True)
    downloaded = succeeds(python, "-m", "playwright", "install", "--only-shell", "chromium")
    if not (downloaded and succeeds(python, "-c", TRY_PLAYWRIGHTS)):
        sys.exit(
            "Chromium could not be installed, or does not start: the reason is above. Install it "
            "or Google Chrome yourself, or set CHROMIUM to its path."
        )

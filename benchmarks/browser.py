"""Headless Chromium, for the report's tests, benchmark and screenshot."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Dialog, Page, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)


@contextmanager
def opened(path: Path) -> Iterator[Page]:
    """The page. A script's error, an alert or a request for any other file is a failure."""
    events: list[str] = []

    def dismiss(dialog: Dialog) -> None:
        events.append(dialog.message)
        dialog.dismiss()

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=FLAGS.split())
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.on("pageerror", lambda error: events.append(str(error)))
        page.on("dialog", dismiss)
        page.on("request", lambda request: events.append(request.url))
        page.goto(path.resolve().as_uri())
        yield page
        assert {each.partition("#")[0] for each in events} == {path.resolve().as_uri()}, events

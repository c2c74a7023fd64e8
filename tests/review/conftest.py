import os
import shutil
import sys
from contextlib import ExitStack

import pytest

from grader.ledger.ledger import Ledger
from grader.review.server import serving
from grader.review.session import Options
from tests.pages.conftest import eventful, eventful_original, original, sample

__all__ = ["eventful", "eventful_original", "original", "sample"]

WINDOW = {"width": 1366, "height": 657}  # a small laptop's, less the browser's own bars


def program(name):
    if not (path := shutil.which(name)):
        is_required = "CI" in os.environ and sys.platform == "linux"
        (pytest.fail if is_required else pytest.skip)(f"{name} is not on the PATH")
    return path


@pytest.fixture(scope="module")
def context():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if sys.platform == "linux":
            browser = playwright.chromium.launch(executable_path=program("chromium"))
        else:
            browser = playwright.chromium.launch(channel="chrome")
        yield browser.new_context(viewport=WINDOW)


@pytest.fixture
def page(context):
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    for tab in context.pages:
        tab.close()
    assert errors == []


@pytest.fixture
def serve():
    """Starts the app in this process, and gives its address."""

    def start(sample):
        ledger = stack.enter_context(Ledger.open(sample.root))
        return stack.enter_context(serving(ledger, Options(unconfined=True), 0, warnings.append))

    warnings = []
    with ExitStack() as stack:
        yield start
    assert warnings == []

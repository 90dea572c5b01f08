"""`site` calls the application in this process. `visit` opens it in a real Chromium."""

import os
import shutil
import socket
import threading
import time
from contextlib import ExitStack, closing
from datetime import timedelta

import pytest
import uvicorn
from fastapi.testclient import TestClient

from graph.runner import Runner
from headland.web.app import create_app
from headland.web.gate import API, SESSION_COOKIE
from nodes.services import Services
from state.settings import Settings

DESKTOP, PHONE = {"width": 1360, "height": 900}, {"width": 390, "height": 800}
_QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Site:
    """It runs no worker. Accounts are made at first use, and a user's name is their role unless one is given."""

    def __init__(self, runner):
        self.runner, self.store, self.app = runner, runner.services.store, create_app(runner)

    def secret(self, role, kind, name=None, language="en"):
        if (name or role) not in [one.id for one in self.store.accounts.all()]:
            self.store.accounts.add(name or role, role, language)
        return self.store.accounts.issue(name or role, kind, timedelta(hours=1))

    def client(self, role=None, name=None):
        """Its paths start after /api/v1."""
        headers = {"Authorization": f"Bearer {self.secret(role, 'token', name)}"} if role else {}
        return TestClient(self.app, base_url=f"http://127.0.0.1{API}", headers=headers)


@pytest.fixture
def open_site(home):
    with ExitStack() as stack:
        yield lambda **settings: Site(
            stack.enter_context(closing(Runner(Services.open(Settings(home=home, **settings)))))
        )


@pytest.fixture
def site(open_site):
    return open_site()


@pytest.fixture
def address(site):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(site.app, log_config=None, timeout_graceful_shutdown=2))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        while not server.started and thread.is_alive():
            time.sleep(0.01)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def browser():
    """For a module only: Playwright keeps an event loop running in this thread, which other tests must not find."""
    from playwright.sync_api import expect, sync_playwright

    if not (program := next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not on the PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=_QUIET)


@pytest.fixture
def visit(browser, site, address):
    """A script error, a missing word, a breach of the content policy or a request elsewhere fails the test."""
    faults, contexts = [], []

    def note(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(place, role="advisor", name=None, language="en", viewport=DESKTOP):
        contexts.append(context := browser.new_context(viewport=viewport, base_url=address))
        context.set_default_timeout(60_000)
        if role:
            session = site.secret(role, "session", name, language)
            context.add_cookies([{"name": SESSION_COOKIE, "value": session, "url": address}])
        page = context.new_page()
        page.on("console", note)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda one: one.url.startswith((address, "data:", "blob:")) or faults.append(one.url))
        page.goto(f"/#/{place}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []

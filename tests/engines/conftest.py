"""Firefox and WebKit, driven by Selenium. Only a test that asks for one needs it installed."""

import contextlib
import itertools
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from support.deploys import deploying
from support.servers import program

WINDOW = (600, 800)  # each pixel is painted without a graphics card
FIREFOX_SETTINGS = {
    # Optimising the studio's Python would take longer than all that it is used for here.
    "javascript.options.wasm_optimizingjit": False,
    "layout.frame_rate": 20,
    # Few processes are started.
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.ipc.keepProcessesAlive.webCOOP+COEP": 1,
    "fission.autostart": False,
}
WEBKIT_SETTINGS = {
    "JSC_useOMGJIT": "false",  # its optimiser, as in Firefox
    # Or else a graphics card would be emulated.
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}
_NUMBERS = itertools.count()


@contextlib.contextmanager
def firefox(home):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextlib.contextmanager
def display():
    """A screen for WebKit, which has no headless mode. Yields its name."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield ":" + screen.stdout.readline().strip()
        finally:
            screen.terminate()


@contextlib.contextmanager
def webkit(home):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    browsers = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    assert browsers, "WebKitGTK's MiniBrowser is not installed; scripts/test installs it"
    options.binary_location = str(browsers[-1])
    options.add_argument("--automation")
    with display() as screen:
        folders = dict.fromkeys(("XDG_DATA_HOME", "XDG_CACHE_HOME"), str(home))
        env = {**os.environ, **folders, **WEBKIT_SETTINGS, "DISPLAY": screen, "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@pytest.fixture(scope="session", params=[firefox, webkit])
def driver(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as started:
        started.set_window_size(*WINDOW)
        yield started


@pytest.fixture
def server():
    with deploying() as host:
        yield host


@pytest.fixture
def publish(server):
    """publish(dist) gives a site a new address, for which no other test has stored anything."""
    return lambda dist: server.deploy(dist, f"/{next(_NUMBERS)}/", with_headers=True)

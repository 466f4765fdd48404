"""Real Firefox and WebKit, through WebDriver. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select

from helpers.chromium import PHONE
from helpers.commands import ROOT

# Where run.py puts a geckodriver that the system lacks.
OWN_PROGRAMS = str(ROOT / "build/geckodriver/bin")
FIREFOX_PREFERENCES = {
    # The tests' servers go by number, so nothing that Firefox calls home to can be found.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "telemetry.fog.test.localhost_port": -1,
    "toolkit.telemetry.enabled": False,
    # A page that lives two seconds gains nothing from an optimised Pyodide or a spare process.
    "javascript.options.wasm_optimizingjit": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
WEBKIT_ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    # As in Firefox: optimising Pyodide would cost more than all else that a test does.
    "JSC_useOMGJIT": "false",
}


class Tab:
    """The few methods of Playwright's `Page` that a `Reader` needs."""

    def __init__(self, driver):
        self.driver = driver

    def goto(self, address):
        self.driver.get(address)

    def reload(self):
        self.driver.refresh()

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def click(self, selector):
        self._find(selector).click()

    def type(self, selector, text):
        self._find(selector).send_keys(text)

    def select_option(self, selector, value):
        Select(self._find(selector)).select_by_value(value)

    def _find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)


def program(browser, *names):
    """A driver is always given by its path, so Selenium never looks for one on the internet."""
    path = os.pathsep.join((os.environ["PATH"], OWN_PROGRAMS))
    for name in names:
        if found := shutil.which(name, path=path):
            return found
    pytest.fail(
        f"The tests in {browser} need `{names[0]}`, which is not on PATH. Install it as "
        f"docs/develop/testing.md says, or leave them out with `--without-browser {browser}`.",
        pytrace=False,
    )


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox", "firefox-esr")
    options.add_argument("--headless")
    options.enable_bidi = True
    for name, value in FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        program("firefox", "geckodriver"), log_output=str(folder / "driver.log")
    )
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be made as narrow as a phone.
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport=PHONE["viewport"]
        )
        yield Tab(driver)


@contextmanager
def webkit(folder):
    """WebKitGTK's MiniBrowser, which its driver finds. It has no headless mode."""
    options = webdriver.WebKitGTKOptions()
    path = program("webkit", "WebKitWebDriver")
    with virtual_screen() as display:
        env = os.environ | WEBKIT_ENVIRONMENT | {"DISPLAY": display}
        service = webdriver.WebKitGTKService(path, log_output=str(folder / "driver.log"), env=env)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(**PHONE["viewport"])
            yield Tab(driver)


@contextmanager
def virtual_screen():
    """Xvfb takes the first free display, and writes its number when it is ready."""
    command = [program("webkit", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()

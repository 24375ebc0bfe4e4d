"""Using a page in Firefox or WebKit. Every press is the pointer's."""

from support.web import until

KEEP_COPIES = "navigator.clipboard.writeText = async (text) => { window.copied = text }"
# The control, once nothing covers it and no sheet is sliding it away from under the pointer.
_WITHIN_REACH = """
const control = document.querySelector(arguments[0]);
const isMoving = control?.closest("dialog")?.getAnimations().length;
if (!control?.getClientRects().length || isMoving) return null;
const isOnTop = () => {
  const { x, y, width, height } = control.getClientRects()[0];
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
};
if (!isOnTop()) control.scrollIntoView({ block: "center", behavior: "instant" });
return isOnTop() ? control : null;
"""


def find(driver, selector):
    return until(lambda: driver.find_elements("css selector", selector), selector)[0]


def texts(driver, selector):
    script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)"
    return driver.execute_script(script, selector)


def wait_for_texts(driver, selector, *wanted):
    until(lambda: texts(driver, selector) == [*wanted], f"{wanted} in {selector}")


def wait_for_worker(driver):
    state = "return navigator.serviceWorker.controller?.state"
    until(lambda: driver.execute_script(state) == "activated", "the worker")


def press(driver, selector):
    until(lambda: driver.execute_script(_WITHIN_REACH, selector), f"{selector} to show").click()


def press_backdrop(driver):
    from selenium.webdriver.common.actions.action_builder import ActionBuilder

    actions = ActionBuilder(driver, duration=0)
    actions.pointer_action.move_to_location(3, 3).click()
    actions.perform()


def choose_file(driver, path):
    """WebKit's driver gives no file to a field that is hidden."""
    driver.execute_script("document.querySelector('#file').hidden = false")
    find(driver, "#file").send_keys(str(path))


def copied_by(driver, selector):
    driver.execute_script(KEEP_COPIES)
    press(driver, selector)
    return until(lambda: driver.execute_script("return window.copied"), "a copy")


def winner(driver):
    """Cuts the spin short. The smoke test lets one run to its end."""
    script = """const reel = document.querySelector("#reel");
        reel?.firstElementChild.getAnimations().forEach((spin) => spin.finish());
        return reel?.dataset.winner"""
    return until(lambda: driver.execute_script(script), "a winner")

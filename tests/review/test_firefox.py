"""One round of marking in Firefox, whose focus, forms and dialogs differ from Chromium's."""

import pytest
from selenium.webdriver import ActionChains, Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.review.conftest import WINDOW, program

pytestmark = pytest.mark.xdist_group("browser")


@pytest.fixture
def firefox():
    program("firefox")
    options = FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("pdfjs.disabled", False)
    with Firefox(options, FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(**WINDOW)
        bars = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(WINDOW["width"], WINDOW["height"] + bars)
        yield driver


def test_marking_holds_up_in_firefox(sample, serve, firefox):
    def find(selector):
        return firefox.find_element("css selector", selector)

    def type(keys):
        ActionChains(firefox).send_keys(keys).perform()

    def until(condition):
        script = f"return document.readyState === 'complete' && {condition}"
        WebDriverWait(firefox, 60, 0.05).until(lambda _: firefox.execute_script(script))

    def reach(name):
        until(f"document.querySelector('h1').textContent.includes('{name}')")

    firefox.get(f"{serve(sample)}mark/hw01/next")
    assert find("#written th math").is_displayed() and find("#worked").is_displayed()
    find("#written img").click()
    type("r")
    assert find("#frame").size["width"] > find("#frame").size["height"]
    type(f"{Keys.ESCAPE}1.51c很好{Keys.ESCAPE}{Keys.ENTER}")
    reach("Bo")
    type(f"fr1o2.5{Keys.TAB}A slip{Keys.ESCAPE}j")
    for name in ("Cy", "Eve", "Fay"):
        reach(name)
        type("j")
    reach("张三")
    ActionChains(firefox).move_to_element_with_offset(find("iframe"), 0, -60).click().perform()
    until("document.activeElement === document.body")
    type(f"21{Keys.ENTER}")
    reach("Hal")
    scores = [sample.score(id) for id in ("0001", "0002", "0007")]
    assert [(it.points, it.mark.comment) for it in scores] == [
        (5.5, "很好"),
        (5.5, "很好"),
        (3, ""),
    ]

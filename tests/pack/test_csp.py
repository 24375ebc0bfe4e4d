import base64
import hashlib

import pytest

from gamereel.pack.csp import LASTING_POLICY, header_policy, with_policy


def hashed(text):
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


@pytest.mark.parametrize(
    "opening",
    [
        "",
        "<!DOCTYPE html>",
        '<!doctype html><html data-note="a>b">',
        "<!doctype html><html><HEAD>",
        "<!doctype html><html><head><meta charset=utf-8>",
    ],
)
def test_the_policy_comes_before_anything_that_it_governs(opening):
    page = with_policy(f"{opening}<script>go()</script><header></header><meta charset=utf-8>")
    start = opening.removesuffix("<meta charset=utf-8>")
    assert page.startswith(f"{start}<meta charset=utf-8><meta http-equiv=Content-Security-Policy ")
    assert f"script-src {hashed('go()')};" in page


def test_hashes_what_the_browser_will_run():
    page = "<STYLE media=print>a{}</STYLE><script type=module>a\r\nb</script >"
    policy = header_policy([page + '<script type="application/json">{}</script>'])
    assert f"script-src {hashed('a' + chr(10) + 'b')};style-src {hashed('a{}')};" in policy


def test_a_header_too_long_for_cloudflare_leaves_the_hashes_to_the_pages():
    assert header_policy(f"<script>{n}</script>" for n in range(40)) == LASTING_POLICY

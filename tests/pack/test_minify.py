import pytest

from gamereel.pack.minify import minify


@pytest.mark.parametrize(
    "html",
    [
        "<html lang=en><body><span lang=en>One</span></body></html>",
        "<p><b>two</b> <i>words</i></p>",
        '<a title="a &amp;copy; b">&amp;copy;</a>',
        "<head><title>&#34;a&#34; &#34;b&#34;</title></head>",
        "<script>a = `  <p>  x`</script>",
        "<p>\u00a0x\u00a0</p>",
    ],
)
def test_what_has_meaning_is_left_alone(html):
    assert minify(html) == html


def test_layout_comments_and_quotes_go():
    html = '<ul>\n  <!-- note -->\n  <li class="a">\n One  two\n</li>\n</ul>'
    assert minify(html) == "<ul><li class=a>One two</li></ul>"

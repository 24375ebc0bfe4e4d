"""Shows a build's mistakes on the page, over the last version that worked."""

from collections.abc import Sequence
from html import escape

from gamereel.base.problems import Problem

MAX_SHOWN = 20
BLANK_PAGE = (
    '<!doctype html><html lang="en"><head><meta charset="utf-8">'
    '<meta name="viewport" content="width=device-width,initial-scale=1">'
    "<title>gamereel</title></head><body></body></html>"
)

# It starts from no style at all, since the page's own may be what is broken.
_STYLE = """
#mistakes,#mistakes *{all:revert;box-sizing:border-box;margin:0}
#mistakes{position:fixed;z-index:2147483647;inset:auto 1rem 1rem;max-width:46rem;margin:auto;
max-height:calc(100vh - 2rem);overflow:auto;border:1px solid #4a4d59;border-radius:1rem;
background:#1d1e24;color:#f3f3f5;font:1rem/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
#mistakes[open]{inset:min(12vh,6rem) 1rem auto;max-height:calc(88vh - 1rem);
box-shadow:0 0 0 100vmax #111216b3}
#mistakes summary{padding:1rem 1.25rem;background:#b3261e;color:#fff;font-weight:600;cursor:pointer}
#mistakes div{padding:1rem 1.25rem;border-bottom:1px solid #2e3039}
#mistakes code{color:#ffb4a8;font:.875rem ui-monospace,monospace}
#mistakes div p{margin-top:.25rem}
#mistakes p+p,#mistakes>p{color:#b9bbc5}
#mistakes pre{margin-top:.5rem;padding:.625rem .875rem;border-radius:.5rem;background:#111216;
font:.875rem/1.5 ui-monospace,monospace;white-space:pre-wrap}
#mistakes>p{padding:.875rem 1.25rem;font-size:.875rem}
"""


def overlay(mistakes: Sequence[Problem]) -> str:
    count = len(mistakes)
    title = f"{count:,} thing{'' if count == 1 else 's'} to fix"
    more = f"The terminal lists the other {count - MAX_SHOWN:,}. " if count > MAX_SHOWN else ""
    html = (
        f'<style>{_STYLE}</style><details id="mistakes" dir="ltr" open>'
        f"<summary>{title}</summary>{''.join(map(_entry, mistakes[:MAX_SHOWN]))}"
        f"<p>{more}Save again, and this page updates by itself.</p></details>"
    )
    return html.encode(errors="replace").decode()  # a file's name may hold anything


def _entry(mistake: Problem) -> str:
    hint, _, example = mistake.hint.partition("\n")
    return (
        f"<div><code>{escape(str(mistake.place))}</code><p>{escape(mistake.message)}</p>"
        + (f"<p>{escape(hint)}</p>" if hint else "")
        + (f"<pre>{escape(example)}</pre>" if example else "")
        + "</div>"
    )

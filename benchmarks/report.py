"""A report's speed in Chromium: python -m benchmarks.report REPORT [SCREENSHOT]

The screenshot has the second row open. The README's is of the report that
`kbtag evaluate demo/model corpora/sample/test --report REPORT` writes after `make demo`.
"""

import sys
from pathlib import Path

from benchmarks.browser import opened

_TIMED = """(action) => {
  const start = performance.now();
  const list = document.querySelector("#outputs"), input = list.querySelector("input");
  if (action === "sort") list.querySelector("th:nth-child(4)").click();
  if (action === "search") input.value = "the", input.oninput();
  if (action === "open") list.querySelector("tbody > tr").click();
  list.getBoundingClientRect();
  return performance.now() - start;
}"""


def main(report: Path, screenshot: str | None = None) -> None:
    with opened(report) as page:
        print(f"size    {report.stat().st_size / 1e6:.1f} MB")
        loaded = page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart")
        print(f"load    {loaded:.0f} ms")
        for action in ("sort", "search", "open"):
            print(f"{action:<7} {page.evaluate(_TIMED, action):.0f} ms")
    if screenshot:
        with opened(report) as page:
            page.click("#outputs tbody > tr >> nth=1")
            page.set_viewport_size({"width": 1280, "height": 1020})  # down to the derivation
            page.hover("#outputs tbody > tr >> nth=1 >> .facts div >> nth=1")
            page.screenshot(path=screenshot)


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:3])

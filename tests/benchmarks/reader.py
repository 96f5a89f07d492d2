"""Time what a reader waits for, on every lesson of a built site/, and a 10,000-step replay."""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from browser import chromium, served
from solving import replay_of

# From the press of the button until the redrawn page has been laid out.
NEW_EXAMPLE = """lesson => new Promise(done => {
  const status = lesson.querySelector(".bh-own .bh-status"), start = performance.now();
  new MutationObserver((_, watcher) => {
    if (!status.textContent.includes("now shows")) return;
    watcher.disconnect();
    lesson.getBoundingClientRect();
    done(performance.now() - start);
  }).observe(status, {childList: true});
  lesson.querySelector('[data-do="example"]').click();
})"""
SHIFT = """() => new Promise(done => {
  let total = 0;
  new PerformanceObserver(list => list.getEntries().forEach(shift => total += shift.value))
    .observe({type: "layout-shift", buffered: true});
  document.fonts.ready.then(() => setTimeout(() => done(total), 300));
})"""

start = time.perf_counter()
_, steps = replay_of(
    "t = 0\nseen = []\nfor i in range(3400):\n    t += i * 0.5\n    seen.append(t)"
)
print(f"{len(steps):,} steps traced and rendered in {time.perf_counter() - start:.2f} s")

first, shifts, redraws = [], [], {}
with chromium() as browser, served("site") as address:
    for path in ("", "calls/", "checked/", "python-ml/"):
        page = browser.new_page(viewport={"width": 360, "height": 740})
        page.goto(address + path)
        shifts.append(page.evaluate(SHIFT))
        page.close()
    for chapter in sorted(Path("site").glob("python-*/*/")):
        page = browser.new_page()
        page.goto(f"{address}{chapter.relative_to('site').as_posix()}/")
        shifts.append(page.evaluate(SHIFT))
        lessons = page.locator("bh-lesson[data-lesson]").all()
        first += [lesson.evaluate(NEW_EXAMPLE) for lesson in lessons[:1]]
        for lesson in lessons:
            times = [lesson.evaluate(NEW_EXAMPLE) for _ in range(3)]
            redraws[lesson.get_attribute("data-lesson")] = statistics.median(times)
        page.close()
slow = {name: round(ms) for name, ms in redraws.items() if ms >= 200}
print(f"Largest layout shift on loading: {max(shifts):.4f}")
print(f"First use, with loading: {statistics.median(first):.0f} ms")
print(f"Redraw: median {statistics.median(redraws.values()):.0f} ms over {len(redraws)} lessons")
print(f"{len(slow)} take 200 ms or more: {slow}")

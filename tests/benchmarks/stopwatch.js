// Runs in the page before its own scripts. All times are milliseconds.
window.stopwatch = (() => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const one = (selector) => document.querySelector(selector);
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

  const appears = (selector) =>
    new Promise((done) => {
      const look = () => one(selector) && (watcher.disconnect(), done(performance.now()));
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, childList: true, attributes: true });
      look();
    });

  // From an input until its handler returns, and until the page holds `until` with its styles and layout worked out.
  const times = async (input, until) => {
    await frame();
    const start = performance.now();
    input();
    const handled = performance.now() - start;
    if (until) await appears(until);
    document.body.offsetHeight;
    return [handled, performance.now() - start];
  };
  const time = async (input, until) => (await times(input, until))[1];
  const click = (selector, until) => time(() => one(selector).click(), until);
  const pressEnter = () =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));

  return {
    ready: appears("html[data-ready]"),
    appears,
    time,
    click,
    hint: () => click('[data-action="hint"]', ".cost"),
    // The review is asked for on the last card's heels, before the page has begun on it unasked.
    place: (cell, last) =>
      click(`[data-cell="${cell}"]`).then(() => last && click('[data-action="review"]', "#review")),
    longestTask: (since) => Math.max(0, ...longTasks.filter((task) => task.startTime >= since).map((task) => task.duration)),
    bytesBefore: (moment) =>
      [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter((entry) => entry.startTime <= moment)
        .reduce((sum, entry) => sum + entry.transferSize, 0),
    async placements(count, byKeys) {
      const found = [];
      while (found.length < count) {
        const legal = document.querySelectorAll("[data-legal]");
        const byMouse = () => legal[(found.length * 7) % legal.length].click();
        if (legal.length) found.push(await times(byKeys ? pressEnter : byMouse));
        else await new Promise((done) => setTimeout(done, 150)).then(() => click('[data-action="next"]'));
      }
      return found;
    },
  };
})();

// Runs in the page before its own scripts. All times are milliseconds.
window.stopwatch = (() => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const pause = (delay) => new Promise((done) => setTimeout(done, delay));
  const one = (selector) => document.querySelector(selector);
  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({ type: "longtask" });

  const appears = (selector, changes = { childList: true, attributes: true }) =>
    new Promise((done) => {
      const look = () => one(selector) && (watcher.disconnect(), done(performance.now()));
      const watcher = new MutationObserver(look);
      watcher.observe(document, { subtree: true, ...changes });
      look();
    });

  // From an input until the page holds `until` with its styles and layout worked out.
  const time = async (input, until) => {
    await frame();
    const start = performance.now();
    input();
    if (until) await appears(until);
    document.body.offsetHeight;
    return performance.now() - start;
  };
  const click = (selector, until) => time(() => one(selector).click(), until);
  const pressEnter = () =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));

  // What follows from a card is drawn by a timer of this length.
  const FOLLOWING = 20;
  const following = [];
  const setTimer = setTimeout.bind(window);
  const timed = (action) => () => {
    const start = performance.now();
    action();
    document.body.offsetHeight;
    following.push(performance.now() - start);
  };

  // Watching every change would slow the start that is being timed.
  const ready = appears("html[data-ready]", { attributeFilter: ["data-ready"] });
  const drawn = ready.then(frame).then(() => performance.now());
  drawn.then(() => console.debug("drawn"));

  return {
    ready,
    drawn,
    appears,
    time,
    click,
    hint: () => click('[data-action="hint"]', ".cost"),
    async roundAndReview() {
      for (let turn = 0; turn < 25; turn++) {
        await pause(1000);
        const legal = document.querySelectorAll("[data-legal]");
        legal[(turn * 7) % legal.length].click();
      }
      return click('[data-action="review"]', "body:has(#review):has(#coach-score)");
    },
    longestTask: (since) => Math.max(0, ...longTasks.filter((task) => task.startTime >= since).map((task) => task.duration)),
    bytesBefore: (moment) =>
      [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")]
        .filter((entry) => entry.startTime <= moment)
        .reduce((sum, entry) => sum + entry.transferSize, 0),
    async placements(count, byKeys) {
      const found = [];
      window.setTimeout = (action, delay) => setTimer(delay === FOLLOWING ? timed(action) : action, delay);
      while (found.length < count) {
        const legal = document.querySelectorAll("[data-legal]");
        const byMouse = () => legal[(found.length * 7) % legal.length].click();
        // A very quick player: what follows a card has had its turn.
        await pause(legal.length ? 40 : 150);
        if (legal.length) found.push(await time(byKeys ? pressEnter : byMouse));
        else await click('[data-action="next"]');
      }
      await pause(100);
      window.setTimeout = setTimer;
      return [found, following.splice(0)];
    },
  };
})();

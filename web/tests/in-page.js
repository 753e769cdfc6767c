// Scripts that run in the page before the game does.

/** Notes what a screen reader would read out unasked. */
export function noteAnnouncements() {
  /** @type {unknown[]} */
  const announced = [];
  Object.assign(window, { announced });
  new MutationObserver((changes) => {
    const live = changes.filter(({ target }) => target.parentElement?.hasAttribute("aria-live"));
    announced.push(...live.map(({ target }) => target.textContent));
  }).observe(document, { subtree: true, characterData: true });
}

/**
 * Stops the page's clocks while it stalls. A busy computer without a GPU can take seconds over a frame,
 * which the game would take for a sleep, and pause.
 */
export function skipStalls() {
  const LONGEST_STEP = 300;
  const [steady, calendar] = [performance.now.bind(performance), Date.now];
  let [last, skipped] = [steady(), 0];
  performance.now = () => {
    const now = steady();
    skipped += Math.max(0, now - last - LONGEST_STEP);
    last = now;
    return now - skipped;
  };
  const start = calendar() - last;
  Date.now = () => Math.round(start + performance.now());
  setInterval(performance.now, LONGEST_STEP / 3);
}

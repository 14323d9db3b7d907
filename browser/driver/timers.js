// It runs in the page's own world, since no other can see the page's timers. It tells watch.js whether a short
// one is pending, such as a search box's pause before it asks for suggestions. A page that meddles with it can only
// make Handrail wait a little longer or look a little sooner.
(() => {
  const AFTER_INPUT = 1000;
  const OTHERWISE = 400;
  const now = performance.now.bind(performance);
  const source = Function.prototype.call.bind(Function.prototype.toString);
  const pending = new Map();
  const repeats = new Map();
  const loops = new Set();
  let inputAt = -Infinity;
  let running = null;

  for (const type of ["pointerdown", "pointerup", "pointerover", "click", "keydown", "keyup", "input", "change", "wheel"]) {
    addEventListener(type, (event) => {
      if (!event.isTrusted && type !== "change") return;
      inputAt = now();
      if (type !== "pointerover") repeats.clear();
    }, { capture: true, passive: true });
  }

  addEventListener("handrail-timers", (event) => {
    for (const [id, due] of pending) if (due < now() - 200) pending.delete(id);
    if (pending.size) event.preventDefault();
  }, true);

  /** A callback that keeps being scheduled with no input in between is a poll or an animation. */
  function matters(name, delay) {
    const prompted = running === null && now() - inputAt < 100;
    if (repeats.size > 2000) repeats.clear();
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    if (!prompted && repeats.get(name) > 3 && loops.size < 2000) loops.add(name);
    if (loops.has(name) && !(prompted && window.event?.isTrusted)) return false;
    return delay <= (prompted ? AFTER_INPUT : OTHERWISE);
  }

  function watch(set, clear, kind) {
    window[set] = new Proxy(window[set], {
      apply(schedule, self, [callback, ...rest]) {
        const delay = typeof rest[0] === "number" ? rest[0] : 0;
        if (typeof callback !== "function" || delay > AFTER_INPUT) return Reflect.apply(schedule, self, [callback, ...rest]);
        const name = kind + delay + source(callback).slice(0, 120);
        const id = Reflect.apply(schedule, self, [function (...given) {
          pending.delete(kind + id);
          running = name;
          try {
            return Reflect.apply(callback, this, given);
          } finally {
            running = null;
          }
        }, ...rest]);
        if (matters(name, delay)) pending.set(kind + id, now() + delay);
        return id;
      },
    });
    window[clear] = new Proxy(window[clear], {
      apply(cancel, self, given) {
        if (typeof given[0] === "number") pending.delete(kind + given[0]);
        return Reflect.apply(cancel, self, given);
      },
    });
  }

  watch("setTimeout", "clearTimeout", "timer");
  watch("requestAnimationFrame", "cancelAnimationFrame", "frame");
})();

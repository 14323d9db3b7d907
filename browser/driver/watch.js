// Lets one frame be painted, then says whether the document is still changing in a way that is worth waiting for.
async function (first) {
  const QUIET = 60;
  const SAVING = 1000;
  const LONGEST_ANIMATION = 1200;
  const now = () => performance.now();

  const watch = (handrail.watch ??= (() => {
    const state = { changedAt: -Infinity, savingAt: -Infinity, inputAt: now(), roots: new Set([document]), listens: false };
    const histories = new WeakMap();

    /** What keeps changing long after the last input is a clock, a ticker or a carousel. */
    function changed(node) {
      const history = histories.get(node) ?? { since: now(), last: -Infinity, times: 0, restless: false };
      histories.set(node, history);
      if (history.last < state.inputAt) Object.assign(history, { since: now(), times: 0 });
      if (now() - history.last > 10) history.times++;
      history.last = now();
      history.restless ||= history.times > 4 && now() - history.since > 700;
      if (!history.restless) state.changedAt = now();
    }

    /** Words that changed twice, apart from each other and from any input, move by themselves. */
    const rewritten = new WeakMap();
    function reworded(node) {
      const { times = 0, last = -Infinity } = rewritten.get(node) ?? {};
      if (now() - state.inputAt > 700 && now() - last > 250) rewritten.set(node, { times: times + 1, last: now() });
    }
    state.moves = (element) => rewritten.get(element)?.times > 1;

    const pagesOwn = (record) => !record.attributeName?.startsWith("data-handrail");
    const observer = new MutationObserver((records) => {
      new Set(records.filter(pagesOwn).map((record) => record.target)).forEach(changed);
      for (const { type, target } of records) if (type !== "attributes") reworded((type === "childList" ? target : target.parentNode) ?? target);
    });
    const observe = (root) => observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    observe(document);
    addEventListener("scroll", (event) => changed(event.target), { capture: true, passive: true });
    for (const type of ["pointerdown", "pointerover", "keydown", "input", "change", "wheel"]) {
      addEventListener(type, (event) => {
        if (!event.isTrusted && type !== "change") return;
        state.inputAt = now();
        for (const root of event.composedPath()) {
          if (root instanceof ShadowRoot && !state.roots.has(root)) observe(root), state.roots.add(root);
        }
      }, { capture: true, passive: true });
    }
    // A file that a script makes has no request, and the browser takes a moment to announce it.
    globalThis.navigation?.addEventListener("navigate", (event) => {
      if (event.downloadRequest !== null) state.savingAt = now();
    });
    // Where scripts are off, as in a saved page, no listener is called and no timer ever fires.
    const sounding = new EventTarget();
    sounding.addEventListener("sound", () => (state.listens = true));
    sounding.dispatchEvent(new Event("sound"));
    return state;
  })());

  const bystander = window !== top && !document.hasFocus() && now() - watch.inputAt > 1500;
  if (bystander || !watch.listens) return false;

  // What the input changed at once is already there. Only what goes on changing needs a quiet spell.
  if (first && watch.changedAt - watch.inputAt < QUIET) watch.changedAt = -Infinity;
  await new Promise((painted) => (requestAnimationFrame(painted), setTimeout(painted, 50)));
  await new Promise((idle) => (globalThis.scheduler?.postTask(idle, { priority: "background" }), setTimeout(idle, 50)));

  function animates(root) {
    if (!root.isConnected) return !watch.roots.delete(root);
    const getAnimations = (root === document ? Document : ShadowRoot).prototype.getAnimations;
    return getAnimations.call(root).some((animation) => {
      const { endTime, localTime } = animation.effect?.getComputedTiming() ?? {};
      if (animation.playState !== "running" || typeof endTime !== "number" || endTime > LONGEST_ANIMATION) return false;
      // A button's colour fading under the pointer changes nothing that anyone needs to see.
      return localTime < endTime && !/color$|shadow$|^outline|^filter$/.test(animation.transitionProperty ?? "");
    });
  }

  const timers = !dispatchEvent(new Event("handrail-timers", { cancelable: true }));
  const saving = now() - watch.savingAt < SAVING;
  return document.readyState === "loading" || timers || saving || now() - watch.changedAt < QUIET || [...watch.roots].some(animates);
}

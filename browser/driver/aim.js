// Scrolls the element as `block` says (null: not at all), and gives a point in this frame where a click would reach it,
// or "gone", "unseen" or "covered".
function (id, block) {
  const INTERACTIVE = "a[href], button, input, select, textarea, summary, label, [role=button], [role=link], [onclick]";
  const SPOTS = [[0.5, 0.5], [0.5, 0.2], [0.5, 0.8], [0.15, 0.5], [0.85, 0.5], [0.1, 0.1], [0.9, 0.9]];
  let element = handrail.node(id);
  if (element && !(element instanceof Element)) element = handrail.parent(element);
  if (!element) return "gone";

  function* upFrom(node) {
    for (; node instanceof Element; node = handrail.parent(node)) yield node;
  }

  function boxesOf(target) {
    if (target instanceof HTMLAreaElement) return [handrail.box(target)];
    const boxes = [...Element.prototype.getClientRects.call(target)].filter((box) => box.width > 1 && box.height > 1);
    return boxes.length ? boxes : [...handrail.children(target)].filter((child) => child instanceof Element).flatMap(boxesOf);
  }

  function hitAt(x, y) {
    let hit = document.elementFromPoint(x, y);
    for (let inner; hit && (inner = handrail.shadow(hit)?.elementFromPoint(x, y)) && inner !== hit; ) hit = inner;
    return hit;
  }

  const inside = (hit, target) => [...upFrom(hit)].includes(target);

  /** A placeholder or an icon that a widget draws over its own field, and that does nothing of its own. */
  function decorates(hit, target) {
    const near = [...upFrom(target)].slice(1, 4).filter((ancestor) => !ancestor.matches("body, html, form"));
    const shared = [...upFrom(hit)].findIndex((ancestor) => near.includes(ancestor));
    if (shared < 0 || !target.matches("input, textarea, select")) return false;
    const own = [...upFrom(hit)].slice(0, shared);
    return own.every((part) => !part.matches(INTERACTIVE) && !/fixed|sticky/.test(getComputedStyle(part).position));
  }

  // A styled tick box is often hidden, and its label is what a person clicks.
  const targets = [element, ...(element.labels ?? [])].filter((target) => boxesOf(target).length);
  if (!targets.length && element.matches("input") && element.checkVisibility()) targets.push(handrail.parent(element));
  if (!targets.length) return "unseen";

  for (const target of targets) {
    const shift = { upper: innerHeight / 4, lower: -innerHeight / 4 }[block];
    if (block) Element.prototype.scrollIntoView.call((target instanceof HTMLAreaElement && handrail.picture(target)) || target, { block: shift ? "center" : block, inline: "nearest", behavior: "instant" });
    if (shift) scrollBy({ top: shift, behavior: "instant" });
    for (const reaches of [inside, decorates]) {
      for (const box of boxesOf(target).slice(0, 10)) {
        const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
        const [width, height] = [Math.min(box.right, innerWidth) - left, Math.min(box.bottom, innerHeight) - top];
        if (width < 2 || height < Math.min(box.height, 12)) continue;
        for (const [across, down] of SPOTS) {
          const [x, y] = [Math.floor(left + width * across), Math.floor(top + height * down)];
          if (reaches(hitAt(x, y), target)) return [x, y];
        }
      }
    }
  }
  return "covered";
}

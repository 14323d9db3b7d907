// What styles say about where an element's text can appear and how it looks. Answers are remembered for one use.
function () {
  const SMALLEST_SCROLLER = 16;
  const SCREEN = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const AXES = [
    { from: "left", to: "right", overflow: "overflowX", at: "scrollLeft", shown: "clientWidth", all: "scrollWidth" },
    { from: "top", to: "bottom", overflow: "overflowY", at: "scrollTop", shown: "clientHeight", all: "scrollHeight" },
  ];
  const root = document.documentElement;
  const remembered = (work) => {
    const answers = new Map();
    return (key) => (answers.has(key) || answers.set(key, work(key)), answers.get(key));
  };
  const rect = (element) => handrail.box(element);
  const style = remembered((element) => getComputedStyle(element));
  const parent = (node) => ((node = handrail.parent(node)) instanceof Element ? node : null);
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left), top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom),
  });
  const area = (box) => Math.max(box.right - box.left, 0) * Math.max(box.bottom - box.top, 0);

  /** The next box outward that can clip or scroll this one. Positioned boxes escape their static ancestors. */
  const container = remembered((element) => {
    const position = style(element).position;
    if (Element.prototype.matches.call(element, ":modal, :popover-open, option:not(select:is([size], [multiple]) *)")) return null;
    let outer = parent(element);
    if (position !== "fixed" && position !== "absolute") return outer;
    for (; outer; outer = parent(outer)) {
      const { position: its, transform, filter, contain } = style(outer);
      if (transform !== "none" || filter !== "none" || /paint|layout|strict|content/.test(contain)) return outer;
      if (position === "absolute" && its !== "static") return outer;
    }
    return position === "fixed" ? null : root;
  });

  const rules = root && document.body && style(root).overflow === "visible" ? document.body : root;

  /** For each axis, what the element does with what overflows it: "shows", "clips" or "scrolls". */
  const overflow = remembered((element) => {
    const own = style(element === root ? rules : element);
    const inert = element !== root && (element === rules || /^(inline|contents|table-row)/.test(own.display.replace("inline-", "")));
    return AXES.map((axis) => {
      const value = own[axis.overflow];
      if (element === root) return /hidden|clip/.test(value) ? "clips" : "scrolls";
      if (inert || value === "visible") return "shows";
      return /auto|scroll/.test(value) && element[axis.shown] >= SMALLEST_SCROLLER ? "scrolls" : "clips";
    });
  });
  const port = (element) => (element === root ? SCREEN : rect(element));
  const scroller = (element) => (element === root ? document.scrollingElement ?? root : element);

  /** The part of the screen in which the element's content shows at the moment. */
  const clip = remembered((element) => {
    if (!element || element === root) return SCREEN;
    const box = { ...clip(container(element)) };
    overflow(element).forEach((does, index) => {
      if (does === "shows") return;
      const { from, to } = AXES[index];
      const own = shared(box, port(element));
      [box[from], box[to]] = [own[from], own[to]];
    });
    return box;
  });

  /** For each axis, how far the element's content can be scrolled in all, and how far of that backward. */
  const travel = remembered((element) => AXES.map((axis, index) => {
    const moving = scroller(element);
    const spare = overflow(element)[index] === "scrolls" ? Math.max(moving[axis.all] - moving[axis.shown], 0) : 0;
    const backward = moving[axis.at] < 0 || (index ? style(element).flexDirection === "column-reverse" : style(element === root ? document.body ?? root : element).direction === "rtl");
    return { spare, before: spare && (backward ? spare + moving[axis.at] : moving[axis.at]) };
  }));

  /** Whether a person could bring at least half of the box into view. */
  function reachable(element, { left, top, right, bottom }) {
    const box = { left, top, right, bottom };
    const cutTo = (axis, from, to) => {
      const length = box[axis.to] - box[axis.from];
      [box[axis.from], box[axis.to]] = [Math.max(box[axis.from], from), Math.min(box[axis.to], to)];
      return box[axis.to] - box[axis.from] >= Math.min(length / 2, SMALLEST_SCROLLER / 2);
    };
    for (; element; element = container(element)) {
      for (const [index, does] of overflow(element).entries()) {
        if (does === "shows") continue;
        const [axis, own, { spare, before }] = [AXES[index], port(element), travel(element)[index]];
        if (!cutTo(axis, own[axis.from] - before, own[axis.to] + spare - before)) return false;
        if (spare) [box[axis.from], box[axis.to]] = [own[axis.from], own[axis.to]];
      }
      if (element === root) return true;
    }
    return AXES.every((axis) => cutTo(axis, SCREEN[axis.from], SCREEN[axis.to]));
  }

  /** What the boxes around an element do to it. `odd` is a filter or a blend, after which its colour says nothing. */
  const effects = remembered((element) => {
    if (!element) return { scale: 1, opacity: 1, odd: false, gradient: null };
    const [outer, own] = [effects(parent(element)), style(element)];
    const matrix = own.transform === "none" ? null : new DOMMatrix(own.transform);
    const stretch = matrix ? Math.min(Math.hypot(matrix.a, matrix.b), Math.hypot(matrix.c, matrix.d)) : 1;
    const scale = own.scale === "none" ? 1 : Math.min(...own.scale.split(" ").map(Math.abs));
    return {
      scale: outer.scale * stretch * scale,
      opacity: outer.opacity * own.opacity,
      odd: outer.odd || own.filter !== "none" || own.mixBlendMode !== "normal",
      gradient: own.backgroundClip.includes("text") ? element : outer.gradient,
    };
  });

  const rgba = remembered((colour) => {
    if (colour.startsWith("rgb")) return [...colour.match(/[\d.]+/g).map(Number), 1].slice(0, 4);
    const pad = new OffscreenCanvas(1, 1).getContext("2d");
    pad.fillStyle = colour;
    pad.fillRect(0, 0, 1, 1);
    return [...pad.getImageData(0, 0, 1, 1).data].map((value, index) => (index < 3 ? value : value / 255));
  });
  const decorated = (own) => own.textShadow !== "none" || parseFloat(own.webkitTextStrokeWidth) > 0;

  /** The fields of policies.visibility.Type. */
  function type(element, own = style(element)) {
    const { scale, opacity, odd, gradient } = effects(element);
    const drawn = element instanceof SVGGraphicsElement ? element.getScreenCTM() : null;
    const zoom = drawn ? Math.min(Math.hypot(drawn.a, drawn.b), Math.hypot(drawn.c, drawn.d)) : scale * (element.currentCSSZoom ?? 1);
    const [red, green, blue, alpha] = rgba(own.webkitTextFillColor);
    const plain = !(odd || gradient || drawn || decorated(own));
    return [parseFloat(own.fontSize) * zoom, Number(own.fontWeight), plain ? [red, green, blue] : null, alpha, opacity];
  }

  return { SCREEN, AXES, remembered, rect, style, parent, shared, area, container, overflow, port, scroller, clip, reachable, effects, rgba, decorated, type };
}

// The frame's texts that are on show, in order and with their places, and which of them lie in and around each node.
// These are the markup's words. Only dates and counts are taken from them, so none reaches a model.
// Unless it is to be `whole`, it ends some way after the first node: further than a calendar of six months is long.
function (ids, whole) {
  const { remembered, rect, style, parent, reachable } = layout();
  const AFTER = 300;
  const mark = whole ? null : handrail.node(ids[0]);
  let most = 6000;
  const PRESSABLE = "a[href], button, label, input, select, [role=button], [role=option], [role=tab], [role=radio], [onclick]";
  const OFF = /disabled|unavailable|unselectable|blocked|sold-?out|(^|[^a-z])(full|off|closed)($|[^a-z])/i;
  const is = (element, selector) => Element.prototype.matches.call(element, selector);
  const attribute = (element, name) => Element.prototype.getAttribute.call(element, name) ?? "";
  const outward = remembered((element) => (element ? [element, ...outward(parent(element))] : []));
  const [pieces, spans, numbers, range] = [[], new Map(), new Map(), new Range()];
  let state = location.href;

  function add(text, element, box) {
    if (!text || !box.width || style(element).visibility !== "visible" || !reachable(element, box)) return;
    const pressable = style(element).cursor === "pointer" || outward(element).slice(0, 4).some((outer) => is(outer, PRESSABLE));
    const piece = { text: text.slice(0, 200), box: [box.x, box.y, box.width, box.height], node: handrail.id(element), pressable };
    pieces.push(piece);
    if (/^\d\d?$/.test(text) && !is(element, "input, select")) {
      for (const outer of outward(element)) numbers.set(outer, (numbers.get(outer) ?? 0) + 1);
      Object.defineProperty(piece, "element", { value: element });
    }
  }

  function visit(node) {
    if (node instanceof Text) {
      const text = node.data.replace(/\s+/g, " ").trim();
      if (text) range.selectNode(node), add(text, parent(node), range.getBoundingClientRect());
      return;
    }
    if (!(node instanceof Element) || (!whole && pieces.length >= most) || is(node, "head, script, style, template, textarea")) return;
    const first = pieces.length;
    if (is(node, "input, select")) state += `${node.checked}${node.type === "password" ? "" : node.value}`;
    if (is(node, "select")) add(node.selectedOptions[0]?.label.trim(), node, rect(node));
    else if (is(node, "input:is([type=number], [type=text], [type=tel], :not([type]))")) add(/^\d{0,4}$/.test(node.value) && (node.value || (is(node, "[type=number]") ? "0" : "")), node, rect(node));
    else if (pieces.length < most && style(node).display !== "none") for (const child of handrail.children(node)) visit(child);
    spans.set(node, [first, pieces.length]);
    if (node === mark) most = Math.min(most, pieces.length + AFTER);
  }
  visit(document.documentElement);

  for (const piece of pieces.filter(({ element }) => element)) {
    const around = outward(piece.element);
    const own = around.filter((outer) => numbers.get(outer) === 1).slice(0, 4);
    const grid = around.slice(0, 8).find((outer) => numbers.get(outer) >= 20) ?? around.find((outer) => numbers.get(outer) >= 5);
    const classes = own.map((outer) => attribute(outer, "class")).join(" ");
    piece.grid = grid ? handrail.id(grid) : 0;
    piece.hint = own.flatMap((outer) => ["aria-label", "title", "data-date", "data-day", "datetime"].map((name) => attribute(outer, name))).join(" | ").slice(0, 300);
    piece.off = OFF.test(classes.replace(/\S*:\S*|\S*[wh]-full|rounded-full/g, "")) || own.some((outer) => is(outer, ":disabled, [aria-disabled=true]") || /line-through/.test(style(outer).textDecorationLine)) || own.every((outer) => style(outer).pointerEvents === "none");
    piece.chosen = /selected|active|chosen/i.test(classes) || own.some((outer) => is(outer, "[aria-selected=true], [aria-pressed=true], [aria-checked=true], :has(:checked)"));
    state += piece.chosen + classes.replace(/\S*(hover|focus)\S*/gi, "").trim();
  }

  const kind = (element) => (is(element, "tr, li, article, [role=row], [role=listitem]") ? "row" : is(element, "td, [role=gridcell], [role=cell]") ? "cell" : "");
  const around = ids.map((id) => {
    const node = handrail.node(id);
    // A tick box stands for its label.
    const face = node instanceof Element ? node.labels?.[0] ?? node : null;
    return outward(face).filter((outer) => spans.has(outer)).map((outer) => [...spans.get(outer), kind(outer)]);
  });
  const icons = ids.map((id) => {
    const node = handrail.node(id);
    const parts = node instanceof Element ? [node, ...Element.prototype.querySelectorAll.call(node, "svg, span")].slice(0, 3) : [];
    return parts.flatMap((part) => [...part.attributes].filter(({ name }) => /^(class|rel|data-)/.test(name)).map(({ value }) => value)).join(" ").slice(0, 300);
  });
  state += pieces.map(({ text }) => text).join();
  const digest = [...state].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) | 0, 0);
  return handrail.json({ pieces, around, icons, digest });
}

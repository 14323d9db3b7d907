// Scrolls as a person could, until a place is in view. The place is an offset in a text node, an element, or a box
// within an element. Gives where it then is, and whether anything moved. With no node, scrolls everything back.
function (id, offset, inner) {
  const { AXES, rect, parent, container, overflow, port, scroller } = layout();
  const CLEAR_OF_HEADERS = 170;
  const before = (handrail.scrolledFrom ??= new Map());
  const scrollTo = (element, left, top) => Element.prototype.scrollTo.call(element, { left, top, behavior: "instant" });
  if (id === null) {
    for (const [element, [left, top]] of before) scrollTo(element, left, top);
    return void before.clear();
  }
  const node = handrail.node(id);
  if (!node) return null;

  function where() {
    if (node instanceof Element) return inner ? new DOMRect(rect(node).left + inner[0], rect(node).top + inner[1], inner[2], inner[3]) : rect(node);
    const range = new Range();
    const from = Math.min(offset + Math.max(node.data.slice(offset, offset + 1000).search(/\S/), 0), node.length);
    range.setStart(node, from);
    range.setEnd(node, Math.min(from + 2, node.length));
    return range.getClientRects()[0] ?? range.getBoundingClientRect();
  }

  let moved = false;
  for (let element = node instanceof Element ? container(node) : parent(node); element; element = container(element)) {
    const [box, own, moving] = [where(), port(element), scroller(element)];
    const was = [moving.scrollLeft, moving.scrollTop];
    const [across, down] = overflow(element).map((does) => does === "scrolls");
    const inside = ({ from, to }) => box[from] >= own[from] && box[to] <= own[to] - (from === "left" ? 60 : 0);
    const margin = Math.min(CLEAR_OF_HEADERS, (own.bottom - own.top) / 4.5);
    if (!across && !down) continue;
    scrollTo(moving, was[0] + (across && !inside(AXES[0]) ? box.left - own.left - 20 : 0), was[1] + (down ? box.top - own.top - margin : 0));
    if (moving.scrollLeft === was[0] && moving.scrollTop === was[1]) continue;
    moved = true;
    if (!before.has(moving)) before.set(moving, was);
  }
  const { left, top, width, height } = where();
  return [[left, top, width, height], moved];
}

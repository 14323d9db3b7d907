// Stops these texts from being painted, and paints again the ones from the call before. Null puts everything back.
// Each is [node, part, start, end, whether that is all of it]. False if the page undid the earlier blanking.
function (texts) {
  const { style, parent, effects, decorated } = layout();
  const MARK = "data-handrail-blank";
  const NO_INK = `-webkit-text-fill-color: transparent !important; text-shadow: none !important;
    -webkit-text-stroke-width: 0 !important; text-decoration-color: transparent !important; transition: none !important`;
  const state = (handrail.blanking ??= { sheet: new CSSStyleSheet(), marked: new Map(), roots: new Set(), highlight: new Highlight(), ranges: 0 });
  if (!state.sheet.cssRules.length) {
    // An important rule in a layer outranks every important rule outside one.
    state.sheet.replaceSync(`@layer {
      ::highlight(handrail) { color: transparent !important; -webkit-text-fill-color: transparent !important; text-shadow: none !important }
      [${MARK}] { transition: none !important; caret-color: transparent !important }
      [${MARK}~=whole], [${MARK}~=whole]::placeholder, [${MARK}~=before]::before, [${MARK}~=after]::after { ${NO_INK} }
      [${MARK}~=marker]::marker { color: transparent !important }
      [${MARK}~=plain] { text-shadow: none !important; -webkit-text-stroke-width: 0 !important }
      [${MARK}~=gradient] { background: none !important }
      [${MARK}~=drawn] { fill: transparent !important; stroke: transparent !important }
    }`);
    state.highlight.priority = 2 ** 31 - 1;
  }

  const held = !state.ranges || (CSS.highlights.get("handrail") === state.highlight && state.highlight.size === state.ranges);
  const intact = held && [...state.roots].every((root) => root.adoptedStyleSheets.includes(state.sheet)) &&
    [...state.marked].every(([element, marks]) => element.getAttribute(MARK) === marks);

  // Without this step, the page's own transitions would fade the text back in.
  for (const element of state.marked.keys()) element.setAttribute(MARK, "");
  for (const element of state.marked.keys()) getComputedStyle(element).color;
  for (const element of state.marked.keys()) element.removeAttribute(MARK);
  state.marked.clear();
  state.roots.clear();
  state.highlight.clear();

  const mark = (element, word) => state.marked.set(element, `${state.marked.get(element) ?? ""} ${word}`);
  for (const [id, part, start, end, all] of texts ?? []) {
    const node = handrail.node(id);
    const element = node && (part === "text" ? parent(node) : node);
    if (!element) continue;
    state.roots.add(node.getRootNode()).add(element.getRootNode());
    if (part !== "text") {
      mark(element, ["before", "after", "marker"].includes(part) ? part : "whole");
      continue;
    }
    const [startOffset, endOffset] = [Math.min(start, node.length), Math.min(end, node.length)];
    state.highlight.add(new StaticRange({ startContainer: node, startOffset, endContainer: node, endOffset }));
    if (!all) continue;
    if (element instanceof SVGElement) mark(element, "drawn");
    if (decorated(style(element))) mark(element, "plain");
    if (effects(element).gradient) mark(effects(element).gradient, "gradient");
  }
  let focused = texts && document.activeElement;
  while (focused && handrail.shadow(focused)?.activeElement) focused = handrail.shadow(focused).activeElement;
  if (focused && Element.prototype.matches.call(focused, ":read-write")) mark(focused, "caret");

  for (const [element, marks] of state.marked) element.setAttribute(MARK, marks), state.roots.add(element.getRootNode());
  for (const root of state.roots) if (!root.adoptedStyleSheets.includes(state.sheet)) root.adoptedStyleSheets.push(state.sheet);
  if ((state.ranges = state.highlight.size)) CSS.highlights.set("handrail", state.highlight);
  else CSS.highlights.delete("handrail");

  return intact;
}

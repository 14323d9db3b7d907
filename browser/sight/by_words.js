// The elements that hold just these words or have this id, and the boxes on show in which such an element is hidden.
function (words, id) {
  const plain = (text) => text.replace(/\s+/g, " ").trim().toLowerCase();
  const shown = (element) => Element.prototype.checkVisibility.call(element, { visibilityProperty: true, opacityProperty: true });
  const found = [];
  for (const pending = [document.body]; pending.length && found.length < 20; ) {
    const element = pending.pop();
    if (!(element instanceof Element) || element.matches("script, style")) continue;
    const inner = [...handrail.children(element)];
    const says = (node) => words && node instanceof Element && plain(node.textContent) === plain(words);
    if ((says(element) && !inner.some(says)) || (id && element.id === id)) found.push(element);
    pending.push(...inner.reverse());
  }
  const around = (element) => (element instanceof Element && !shown(element) ? around(handrail.parent(element)) : element);
  const holders = found.filter((element) => !shown(element)).map(around).filter((box) => box instanceof Element && box !== document.body);
  return [found.filter(shown), [...new Set(holders)]].map((elements) => elements.map(handrail.id));
}

// Turns pop-up windows into tabs, which keep their opener. A new window would take the keyboard from the person.
// It runs in the page's own world. A page that gets round it gains a window that Handrail minimises.
(() => {
  const KEPT = /\b(?:noopener|noreferrer)\b(?:\s*=\s*\w+)?/gi;
  const withoutShape = (features) => (typeof features === "string" ? (features.match(KEPT) ?? []).join() : features);
  const asTab = { apply: (open, self, given) => Reflect.apply(open, self, given.map((each, place) => (place === 2 ? withoutShape(each) : each))) };
  window.open = new Proxy(window.open, asTab);
  Document.prototype.open = new Proxy(Document.prototype.open, asTab);
})();

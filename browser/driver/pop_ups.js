// Turns pop-up windows into tabs, which keep their opener. A new window would take the keyboard from the person.
// It runs in the page's own world, and guards nothing: a window that does open is minimised.
(() => {
  const KEPT = /\b(?:noopener|noreferrer)\b(?:\s*=\s*\w+)?/gi;
  const withoutShape = (features) => (`${features}`.match(KEPT) ?? []).join();
  const asTab = { apply: (open, self, given) => Reflect.apply(open, self, given.map((each, place) => (place === 2 ? withoutShape(each) : each))) };
  window.open = new Proxy(window.open, asTab);
  Document.prototype.open = new Proxy(Document.prototype.open, asTab);
})();

// The country code that a page shows at the start of a phone field, outside what the field holds. Or "".
// Null for any other field.
function (field) {
  if (!(field instanceof HTMLInputElement) || !field.matches("[type=tel], [inputmode=tel], [autocomplete*=tel], [name*=phone i]")) return null;
  const own = field.getBoundingClientRect();
  const code = (element) => (element instanceof HTMLSelectElement
    ? element.selectedOptions[0]?.label.match(/\+\d{1,4}(?![\d\s-]*\d)/)?.[0]
    : (element instanceof HTMLInputElement ? element.value : element.textContent).match(/^\P{L}*?(?:[A-Z]{2}\P{L}*?)?(\+\d{1,4})[^\p{L}\d]*$/u)?.[1]);
  const leads = (element, box = element.getBoundingClientRect()) =>
    box.width > 8 && box.top < own.bottom - 4 && box.bottom > own.top + 4 && box.right > own.left - 60 && box.left < own.left + own.width / 2 &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  let around = field;
  for (let level = 0; level < 4 && (around = handrail.parent(around)) instanceof Element; level++) {
    const near = [...Element.prototype.querySelectorAll.call(around, ":not(option, optgroup, script, style)")].slice(0, 60);
    const shown = near.find((element) => !element.contains(field) && (!element.firstElementChild || element instanceof HTMLSelectElement) && code(element) && leads(element));
    if (shown) return code(shown);
  }
  return "";
}

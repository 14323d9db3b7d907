// Readies a field whose pop-up is the browser's own, which no click of ours can reach. Gives the field's kind, or null.
function (id) {
  let field = handrail.node(id);
  while (field && !(field instanceof HTMLSelectElement || field instanceof HTMLInputElement)) field = handrail.parent(field);
  if (!field || field.disabled) return null;

  if (field instanceof HTMLInputElement) {
    if (field.readOnly || !["date", "time", "datetime-local", "month", "week", "color"].includes(field.type)) return null;
    field.addEventListener("click", (event) => event.preventDefault(), { once: true });
    return field.type;
  }

  if (field.multiple || field.size > 1 || getComputedStyle(field).appearance === "base-select") return null;
  if (!CSS.supports("appearance", "base-select")) return "select";

  // With this appearance the options are drawn in the page, where they can be judged, seen and clicked.
  const MARK = "data-handrail-picking";
  const { width, height } = field.getBoundingClientRect();
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    [${MARK}], [${MARK}]::picker(select) { appearance: base-select !important }
    [${MARK}] { box-sizing: border-box !important; width: ${width}px !important; height: ${height}px !important;
      min-width: 0 !important; min-height: 0 !important; padding-block: 0 !important; align-items: center;
      overflow: hidden; white-space: nowrap; opacity: 1 !important }
    [${MARK}]::picker(select) { color: #000; background: #fff; font: 15px system-ui, sans-serif }`);
  const root = field.getRootNode();
  root.adoptedStyleSheets.push(sheet);
  field.setAttribute(MARK, "");

  const restore = setInterval(() => {
    if (field.matches(":open, :active")) return;
    clearInterval(restore);
    field.removeAttribute(MARK);
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
  }, 1000);
  return null;
}

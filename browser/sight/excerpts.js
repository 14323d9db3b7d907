// Says where each of the given texts stands in relation to a control. See policies/excerpt.py for the rings.
function (id, texts) {
  const { SCREEN, remembered, rect, area, style, parent } = layout();
  const MENUS = "nav, [role=navigation], [role=menubar], [role=search], [role=tablist]";
  const MENU_NAMES = /(^| )(nav|navbar|menu|top-?bar|breadcrumbs?|mini-?(cart|basket|bag)|(cart|basket)-(widget|preview|dropdown)|cookie\S*)( |$)/i;
  const EDGES = "header, footer, [role=banner], [role=contentinfo]";
  const EDGE_NAMES = /(^| )(((site|main|top)[-_]?)?(header|masthead)|((site|page|main|frame|app)[-_]?)?footer)( |$)/i;
  const CONTENT = "main, [role=main], form, dialog, [role=dialog], article, section, li, tr";
  const BUTTONS = "button, summary, input:is([type=submit], [type=button], [type=reset]), [role=button], [role=option], " +
    "[role=tab], [role=menuitem], [role=combobox], [role=switch], [role=radio], [role=checkbox], a:is([href=''], [href='#'], .btn, .button)";
  const is = (element, selector) => Element.prototype.matches.call(element, selector);
  const attribute = (element, name) => Element.prototype.getAttribute.call(element, name) ?? "";
  const names = (element) => `${attribute(element, "id")} ${attribute(element, "class")}`;
  const ancestors = (element) => (element ? [element, ...ancestors(parent(element))] : []);

  const control = id === null ? null : handrail.node(id);
  const boxes = ancestors(control ?? document.documentElement);
  const places = new Map(boxes.map((box, ring) => [box, ring]));
  const ring = remembered((element) => places.get(element) ?? (parent(element) ? ring(parent(element)) : boxes.length));
  const outer = (test) => ((found) => (found < 0 ? null : found))(boxes.findIndex((box, at) => at > 0 && !is(box, "html, body") && test(box, at)));

  const floats = (box) => /modal|dialog|popup|popover/i.test(names(box)) && [box, parent(box)].some((each) => /fixed|absolute/.test(style(each).position));
  const veils = (box) => style(box).position === "fixed" && area(rect(box)) > 0.9 * area(SCREEN) && 2 * box.innerText?.length < document.body.innerText.length;
  const dialog = control && outer((box) => is(box, "dialog, [role=dialog], [role=alertdialog], [aria-modal=true], [role=menu]") || floats(box) || veils(box));
  const inContent = remembered((element) => !!element && (is(element, CONTENT) || element === boxes[dialog] || inContent(parent(element))));

  function answerMark(field) {
    if (is(field, "[type=checkbox], [type=radio]")) return field.checked ? "chosen" : "control";
    if (is(field, "select:enabled")) return "chosen";
    return is(field, "output, :disabled, [readonly]") ? null : "control";
  }

  /** The box around a field or two, with their hints and errors. */
  function isFieldGroup(element) {
    if (is(element, "tr, tbody, table, li, form") || element.childElementCount > 8) return false;
    const fields = [...element.children].filter((child) => is(child, "input:not([type=hidden]), select, textarea"));
    return fields.length > 0 && fields.length < 3 && !Element.prototype.querySelector.call(element, "h1, h2, h3") && element.textContent.trim().length < 600;
  }

  function ownMark(element) {
    const edge = (is(element, EDGES) || EDGE_NAMES.test(names(element))) && !inContent(parent(element));
    if (edge || is(element, MENUS) || MENU_NAMES.test(names(element))) return "menu";
    if (is(element, BUTTONS) || element.isContentEditable) return "control";
    if (is(element, "input, select, textarea")) return answerMark(element);
    if (element instanceof HTMLLabelElement && element.control) return answerMark(element.control);
    if (is(element, "a[href]")) return "link";
    if (isFieldGroup(element)) return "chosen";
    return is(element, "aside, [role=complementary]") || /(^| )side-?bar( |$)/i.test(names(element)) ? "aside" : null;
  }

  /** The marks of an element and of the boxes around it, up to the first that also holds the control. */
  const marks = remembered((element) => {
    if (!element || (places.has(element) && element !== control)) return [];
    return element === control ? ["control", "own"] : [ownMark(element), ...marks(parent(element))].filter(Boolean);
  });

  const moves = (element) => !!handrail.watch?.moves(element);
  const placed = texts.map((text) => {
    const node = handrail.node(text);
    const element = node instanceof Element ? node : node && parent(node);
    return element && [ring(element), marks(element), moves(element) || moves(parent(element)) || is(element, "[role=timer], [role=timer] *")];
  });

  const worded = Math.min(...placed.filter((text) => text && !text[1].some((mark) => mark !== "link" && mark !== "aside")).map(([at]) => at));
  const neighbours = (box) => [...(box.parentNode?.children ?? [])].filter((other) => other !== box && other.localName === box.localName).slice(0, 40);
  const said = (element) => element.textContent.trim() || element.value || attribute(element, "aria-label") || attribute(element, "class");
  const sends = (button) => ["name", "value", "formaction", "onclick"].map((name) => attribute(button, name)).join();
  const isTwin = (other) => said(other) === said(control) && other.checkVisibility() &&
    !(control.form && control.type === "submit" && other.form === control.form && sends(other) === sends(control));
  const small = (box) => box.textContent.replace(/\s+/g, " ").length < 1200;
  const holdsFields = (box) => [...Element.prototype.querySelectorAll.call(box, ":is(input, textarea):read-write")].some((field) => field.checkVisibility());

  const rings = control ? {
    dialog,
    row: outer((box, at) => at >= worded && neighbours(box).some((other) => [...Element.prototype.querySelectorAll.call(other, control.localName)].some(isTwin))),
    entry: outer((box, at) => at >= worded && is(box, "tr, li, article, [role=row], [role=listitem]") && small(box) && !(control.form && holdsFields(control.form))),
    card: outer((box, at) => at >= worded && attribute(box, "class") && small(box) && neighbours(box).some((other) => attribute(other, "class") === attribute(box, "class"))),
    form: outer((box) => box instanceof HTMLFormElement),
    main: outer((box) => is(box, "main, [role=main]")),
  } : {};
  return JSON.stringify({ placed, rings, asks: dialog !== null && !holdsFields(boxes[dialog]) });
}

// Describes controls: every one in this frame, those on the "screen", or the one that pressing a node would activate.
// A "glance" is the screen without the facts that only rules and routines need.
// It gives the ids of the nodes whose words name a control, never the words: only Sight knows which can be seen.
function (scope, id, mostBelow) {
  const { remembered, rect, style, parent, area, shared, container, clip, reachable, effects } = layout();
  const MOST = 1500;
  const ofScreen = scope === "screen" || scope === "glance";
  const NATIVE = "a[href], area[href], button, input:not([type=hidden]), select, textarea, summary, " +
    "[contenteditable]:not([contenteditable=false])";
  const ROLES = { button: "button", link: "link", checkbox: "checkbox", radio: "radio", switch: "switch", tab: "tab",
    option: "option", menuitem: "button", menuitemcheckbox: "checkbox", menuitemradio: "radio", combobox: "combobox",
    textbox: "textbox", searchbox: "searchbox", slider: "slider", spinbutton: "spinbutton", treeitem: "button" };
  const INPUTS = { checkbox: "checkbox", radio: "radio", range: "slider", file: "file", number: "spinbutton",
    search: "searchbox", submit: "button", button: "button", reset: "button", image: "button" };
  const FIELDS = "input, select, textarea";
  const is = (element, selector) => Element.prototype.matches.call(element, selector);
  const all = (element, selector) => [...Element.prototype.querySelectorAll.call(element, selector)];
  const attribute = (element, name) => Element.prototype.getAttribute.call(element, name) ?? "";
  const attributes = (element, ...names) => names.map((name) => attribute(element, name)).filter(Boolean).join(" ").slice(0, 300);
  const displayed = (element) => Element.prototype.checkVisibility.call((element instanceof HTMLAreaElement && handrail.picture(element)) || element, { visibilityProperty: true });
  const touched = (handrail.touched ??= new WeakSet());
  const ancestors = (element) => (element ? [element, ...ancestors(parent(element))] : []);
  const closest = (element, selector) => ancestors(element).find((outer) => is(outer, selector));

  /** In reading order. It does not go into a box for which `skips` is true. */
  function* under(node, skips = () => false) {
    for (const pending = [node]; pending.length; ) {
      const next = pending.pop();
      yield next;
      if (next instanceof Element && (is(next, "script, style, select, textarea") || (next !== node && skips(next)))) continue;
      const children = handrail.children(next);
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index]);
    }
  }
  const worded = (node) => node instanceof Text && /\S/.test(node.data);
  const textsIn = remembered((element) => {
    const found = [];
    for (const node of under(element)) if (worded(node) && found.push(node) > 60) break;
    return found;
  });
  const markup = (element, most = 300) => textsIn(element).map((node) => node.data.trim()).join(" ").slice(0, most);
  const ids = (nodes) => nodes.map(handrail.id);
  const partsOf = (element) => [...under(element, (inner) => is(inner, FIELDS)).take(80)].filter((node) => worded(node) || (node instanceof Element && (node === element || !is(node, FIELDS))));

  const dates = remembered((root) => [...handrail.datesIn(root)]);
  /** A date in sections is one field. */
  const dateOf = (element) => dates(Node.prototype.getRootNode.call(element)).findLast((date) => date.contains(element) && !closest(element, "button"));

  function roleOf(element) {
    if (dateOf(element)) return dateOf(element) === element ? "textbox" : null;
    if (is(element, "input[readonly][role=combobox]")) return "combobox";
    if (element instanceof HTMLInputElement) return element.type === "hidden" ? null : INPUTS[element.type] ?? "textbox";
    if (element instanceof HTMLSelectElement) return element.multiple || element.size > 1 ? "listbox" : "combobox";
    if (element instanceof HTMLOptionElement) return "option";
    const role = ROLES[attribute(element, "role")];
    if (role) return role;
    if (is(element, NATIVE)) return { a: "link", area: "link", button: "button", summary: "summary" }[element.localName] ?? "textbox";
    if (element instanceof HTMLCanvasElement) return "canvas";
    if (is(element, "html, body, label, form")) return null;
    const points = style(element).cursor === "pointer" && (!parent(element) || style(parent(element)).cursor !== "pointer");
    return points || is(element, "[onclick], [onmousedown], a") ? "clickable" : null;
  }

  /** A form, or where there is none, the nearest box around the control that holds a few fields. */
  function formOf(element) {
    const form = element.form instanceof HTMLFormElement ? element.form : closest(element, "form");
    return form ?? ancestors(parent(element)).slice(0, 5).find((outer) => fieldsOf(outer).length && fieldsOf(outer).length <= 25) ?? null;
  }
  const fieldsOf = remembered((form) => {
    const own = form instanceof HTMLFormElement ? [...Reflect.get(HTMLFormElement.prototype, "elements", form)] : all(form, FIELDS);
    return own.filter((field) => is(field, FIELDS) && roleOf(field) !== "button").slice(0, 200);
  });
  const submits = (element) => (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) &&
    ["submit", "image"].includes(element.type) && !!element.form;

  const labelsOf = remembered((field) => {
    const named = attribute(field, "aria-labelledby").split(/\s+/).map((name) => field.getRootNode().getElementById(name));
    const labels = [...(field.labels ?? []), ...named.filter((label) => label && label !== field)];
    if (labels.length) return labels.flatMap(partsOf);
    // With no label, the nearest words name it: those after a tick box, or those before any other field.
    for (const outer of ancestors(parent(field)).slice(0, 4)) {
      const nodes = [...under(outer).take(300)].filter((node) => worded(node) || node === field || (node instanceof Element && is(node, FIELDS) && node.type !== "hidden"));
      const beside = nodes[nodes.indexOf(field) + (is(field, "[type=checkbox], [type=radio]") ? 1 : -1)];
      // A heading or a sentence gives way to a name of the field's own.
      const general = beside instanceof Text && (closest(parent(beside), "legend, h2, h3, h4") || /\s\S+\s.*[.!]\s*$/.test(beside.data.trim()));
      if (general && is(field, "[aria-label], [placeholder]:not([placeholder=''])")) return [];
      if (!beside) continue;
      if (!(beside instanceof Text) || beside.data.trim().length >= 100) return [];
      if (closest(parent(beside), "a, button, h1, label[for], label:has(input, select, textarea)")) return [];
      // They may be the tail of a caption, as "required" is.
      const caption = ancestors(parent(beside)).slice(0, 2).findLast((box) => !all(box, FIELDS).length && textsIn(box).length <= 3 && markup(box).length < 60);
      return caption ? textsIn(caption) : [beside];
    }
    return [];
  });

  /** The few words just before a box, or first in it, that belong to no field. */
  function wordsBefore(box) {
    const free = (node) => !closest(parent(node), "label")?.control?.matches("[type=radio]");
    const near = [Element.prototype.querySelector.call(box, "legend"), box.firstElementChild, box.previousElementSibling]
      .find((other) => other && !is(other, FIELDS) && !all(other, FIELDS).length && textsIn(other).length && textsIn(other).every(free));
    return near && markup(near).length < 80 && !/[.!]$/.test(markup(near)) ? textsIn(near) : [];
  }

  /** A control's own name: its label, or the few words just before it. A sentence or a heading names nothing. */
  function captionOf(element) {
    const owner = closest(element, "[role=listbox], [role=radiogroup]") ?? element;
    if (is(owner, "[type=radio]")) {
      const group = ancestors(owner).slice(1, 6).find((box) => all(box, "[type=radio]").some((other) => other !== owner && other.name === owner.name));
      return group ? wordsBefore(group) : [];
    }
    if (owner.labels?.length || is(owner, "[aria-labelledby]")) return labelsOf(owner);
    if (!is(owner, FIELDS)) return [];
    const nodes = labelsOf(owner).filter(worded);
    const words = nodes.map((node) => node.data.trim()).join(" ");
    if (is(owner, "[type=checkbox]") || /[:?*]$/.test(words)) return nodes;
    // A day and an hour side by side share one label.
    const beside = all(parent(owner), FIELDS).filter(displayed);
    if (!nodes.length && beside.length <= 3 && beside[0] !== owner && beside[0] && rect(beside[0]).bottom > rect(owner).top) return captionOf(beside[0]);
    const apart = nodes.some((node) => closest(parent(node), "p, h2, h3, h4, legend")?.contains(owner) === false);
    return apart || words.split(/\s+/).length > 5 || /[.!]$|\d/.test(words) ? [] : nodes;
  }

  function keyOf(element) {
    const owner = closest(element, "[role=listbox], [role=radiogroup]") ?? element;
    const key = (field) => attributes(field, "name", ...(field.type === "radio" ? [] : field.type === "checkbox" ? ["id", "value"] : ["id"])) ||
      `${wordsOf(field)} ${attributes(field, "placeholder", "aria-label")}`;
    const same = is(owner, "[type=radio]") || !is(owner, FIELDS) ? [] : [...owner.getRootNode().querySelectorAll(FIELDS)].slice(0, 300).filter((field) => field.name === owner.name && key(field) === key(owner));
    return key(owner).trim() ? `${key(owner)} ${same.indexOf(owner)}` : `${handrail.id(owner)}`;
  }

  const isAmong = (element) => ancestors(element).slice(0, 3).some((box, level) => (level === 0 || !all(box, element.localName).some((other) => other !== element)) &&
    [box.previousElementSibling, box.nextElementSibling].some((other) => other?.localName === box.localName && (level === 0 || all(other, element.localName).length)));

  function isCardNumber(text) {
    const digits = text.replace(/[ -]/g, "");
    const sum = () => [...digits].reverse().reduce((total, digit, at) => total + (at % 2 ? (digit * 2) % 9 || +digit : +digit), 0);
    return /^([2456]\d{15}|3[47]\d{13})$/.test(digits) && sum() % 10 === 0;
  }

  const fieldFacts = (field) => ({
    type: field instanceof HTMLInputElement ? field.type : field.localName,
    name: attribute(field, "name"),
    hint: [attributes(field, "id", "placeholder", "aria-label", "title"), is(field, "[type=password], [type=hidden]") ? "" : attribute(field, "value").slice(0, 60),
      ...labelsOf(field).filter(worded).map((node) => node.data)].join(" ").slice(0, 300),
    autocomplete: attribute(field, "autocomplete"),
    filled: !!field.value,
    shown: displayed(field) && !field.disabled,
    one_letter: field.maxLength === 1,
    short_number: [3, 4].includes(field.maxLength) || /^\d{3,4}$/.test(field.value),
    holds_card: isCardNumber(field.value),
  });
  const formFacts = remembered((form) => ({ hint: attributes(form, "id", "name", "class", "role"), text: markup(form), fields: fieldsOf(form).map(fieldFacts),
    buttons: all(form, "button, input").filter(submits).length, real: form instanceof HTMLFormElement }));
  const forms = new Map();

  /** The words over a group of a list's options. */
  const groupTitle = remembered((group) => {
    if (is(group, "[aria-labelledby]")) return labelsOf(group).filter(worded);
    const free = (box) => (box ? textsIn(box).filter((node) => !closest(parent(node), "[role=option]")) : []);
    return free(group).length ? free(group) : is(group.previousElementSibling ?? group, "[role=group]") ? [] : free(group.previousElementSibling);
  });

  /** The row or card around a control, which tells it from its namesakes. */
  function nearOf(element) {
    const group = is(element, "[role=option]") && closest(element, "[role=group]");
    const title = group ? groupTitle(group) : [];
    if (title.length) return title;
    const own = new Set(textsIn(element));
    const others = (outer) => textsIn(outer).filter((node) => !own.has(node));
    const rows = ancestors(parent(element)).slice(0, 6).filter((outer) => textsIn(outer).length <= 14 && others(outer).length);
    const row = rows.find((outer) => is(outer, "tr, li, article, [role=row]")) ?? rows.findLast((outer) => !all(outer, element.localName).some((other) => other !== element && markup(other) === markup(element))) ?? rows[0];
    return row ? others(row) : [];
  }
  const headings = remembered((outer) => all(outer, "legend, h1, h2, h3, h4, h5, h6").slice(0, 300));
  function groupOf(element) {
    for (const outer of ancestors(parent(element))) {
      const above = headings(outer).findLast((heading) => heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING && (!is(heading, "legend") || heading.parentNode.contains(element)));
      if (above) return textsIn(above);
    }
    return [];
  }
  const buttonWords = remembered((root) => Map.groupBy([...root.querySelectorAll("button, [role=button], input[type=submit]")].slice(0, 2000), (button) => button.textContent.trim() || button.value));

  const wordsOf = (field) => labelsOf(field).filter(worded).map((node) => node.data.trim()).join(" ");
  const fieldWords = remembered((root) => Map.groupBy([...root.querySelectorAll(FIELDS)].filter(displayed).slice(0, 300), wordsOf));
  const namesakes = (field) => fieldWords(field.getRootNode()).get(wordsOf(field))?.length ?? 1;

  const said = (element) => element.textContent.trim() || element.value || attribute(element, "aria-label");
  const kin = remembered((root) => Map.groupBy([...root.querySelectorAll("a, button, [role], [onclick], input")].slice(0, 4000), said));
  const hasTwin = (element) => kin(element.getRootNode()).get(said(element))?.some((other) =>
    !other.contains(element) && !element.contains(other) && !(other.href && other.href === element.href && !/^(#|javascript:)/.test(attribute(other, "href"))) && displayed(other)) ?? false;

  function partOf(field) {
    const small = (each) => each instanceof HTMLInputElement && each.maxLength > 0 && each.maxLength <= 6;
    const rows = small(field) ? ancestors(parent(field)).slice(0, 2).map((box) => all(box, "input:not([type=hidden])")) : [];
    return (rows.find((boxes) => boxes.length > 1 && boxes.every(small))?.indexOf(field) ?? -1) + 1;
  }
  /** Only its place tells one guest's "Name" from the next one's. */
  function nthOf(field) {
    const same = (fieldWords(field.getRootNode()).get(wordsOf(field)) ?? []).filter((each) => each.type === field.type && each.placeholder === field.placeholder);
    const twins = same.length > 1 && !is(field, "[type=radio]") && !partOf(field) ? same.filter((each) => around(each) === around(field)) : [];
    return twins.length > 1 ? twins.indexOf(field) + 1 : 0;
  }
  const around = remembered((field) => [...nearOf(field), ...groupOf(field)].map((node) => node.data.trim()).join(" "));
  const markOf = (element) => (attribute(element, "id") || [...element.attributes].find(({ name, value }) => /^data-(?!handrail)/.test(name) && value)?.value || "").slice(0, 60);

  function ruleFacts(element, role, field, typed) {
    const panel = closest(element, "dialog, [role=dialog], [role=alertdialog]") ?? ancestors(parent(element)).slice(0, 4).find((outer) => markup(outer).length > markup(element).length + 10);
    const address = role === "link" && is(element, "[href]") ? URL.parse(attribute(element, "href"), document.baseURI)?.href : null;
    return {
      untouched: !touched.has(element),
      href: address && /^https?:/.test(address) && !/^#?$/.test(attribute(element, "href")) ? address : null,
      submits: submits(element),
      opens: is(element, "[aria-haspopup]:not([aria-haspopup=false]), [popovertarget], [data-toggle], [data-bs-toggle], [aria-controls][aria-expanded]"),
      repeated: field ? namesakes(field) > 1 : role === "button" && buttonWords(element.getRootNode()).get(element.textContent.trim() || element.value)?.length > 1,
      twin: field ? namesakes(field) > 1 : scope !== "page" && hasTwin(element),
      part: field ? partOf(field) : 0,
      nth: field ? nthOf(field) : 0,
      mark: field ? "" : markOf(element),
      among: scope === "pressed" && !field && isAmong(element),
      in_calendar: scope === "pressed" && !!closest(element, "[role=grid], [class*=calendar i], [class*=datepicker i]"),
      in_menu: scope === "pressed" && !!closest(element, "nav, header, footer, [role=navigation], [role=toolbar], .pagination"),
      key: field || typed || !/^(button|link|clickable|text|heading|tab)$/.test(role) ? keyOf(element) : "",
      name: field ? "" : [markup(element), element instanceof HTMLInputElement ? element.value : "", ...[element, ...all(element, "img, svg, [aria-label]").slice(0, 3)].map((part) => attributes(part, "aria-label", "alt", "title"))].join(" ").trim(),
      hint: [element, ...all(element, "img, i, use").slice(0, 2)].map((part) => `${attributes(part, "id", "name", "class")} ${attribute(part, "src").startsWith("data:") ? "" : attribute(part, "src").split("/").pop()}`).join(" "),
      context: panel ? markup(panel, 600) : "",
    };
  }

  function describe(element, role, before = null) {
    const field = is(element, FIELDS) && role !== "button" ? element : null;
    const sections = dateOf(element) ? handrail.sections(element) : [];
    const typed = is(sections[0] ?? element, ":read-write");
    const form = role === "link" || (scope === "glance" && !field) ? null : formOf(element);
    if (form && !forms.has(form)) forms.set(form, forms.size);
    const sends = submits(element) ? element.form : form instanceof HTMLFormElement ? form : null;
    const own = (name) => (submits(element) && attribute(element, `form${name}`)) || attribute(sends, name);
    const box = rect(element);
    const state = (name) => ({ true: true, false: false })[attribute(element, `aria-${name}`)] ?? null;
    const chosen = element instanceof HTMLSelectElement ? [...element.selectedOptions].map((option) => option.label).join(", ") : null;
    const label = field || (typed && role !== "text") ? labelsOf(element) : partsOf(element);
    return {
      node: handrail.id(element), before: before && handrail.id(before), role, box: [box.left, box.top, box.width, box.height],
      label: ids(label.length || !is(element, "[aria-labelledby]") ? label : labelsOf(element)),
      caption: ids(captionOf(element)),
      inside: sections.length ? ids(textsIn(element).filter((node) => !closest(parent(node), "legend, button"))) : !field && (typed || role === "combobox") ? ids(textsIn(element)) : [],
      near: ids(nearOf(element)), group: scope === "glance" ? [] : ids(groupOf(element)),
      options: element instanceof HTMLSelectElement ? ids([...element.options].slice(0, 600)) : [],
      chosen: chosen === null ? [] : ids([...element.selectedOptions]),
      field: field && fieldFacts(field),
      secret: element.handrailSecret === true,
      form: form && { index: forms.get(form), node: handrail.id(form), box: (({ x, y, width, height }) => [x, y, width, height])(rect(form)), method: sends ? own("method").toLowerCase() || (own("action") ? "get" : "") : "", action: sends ? URL.parse(own("action"), document.baseURI)?.href ?? "" : "" },
      facts: {
        id: attribute(element, "id") || null,
        input_type: field?.type ?? (sections.length ? "text" : ""),
        checked: is(element, "input:is([type=checkbox], [type=radio])") ? element.checked : state("checked") ?? state("selected") ?? state("pressed"),
        expanded: state("expanded"),
        disabled: is(element, ":disabled, [aria-disabled=true]"),
        required: is(element, ":required, [aria-required=true]"),
        editable: typed,
        ...(scope !== "glance" && ruleFacts(element, role, field, typed)),
      },
    };
  }

  function activated(node) {
    for (const element of ancestors(node)) {
      if (dateOf(element)) return dateOf(element);
      if (element instanceof HTMLLabelElement && element.control) return dateOf(element.control) ?? element.control;
      if (roleOf(element)) return roleOf(element) === "clickable" ? closest(element, "a[href], button, label")?.control ?? closest(element, "a[href], button") ?? element : element;
    }
    return node;
  }

  /** What Enter in a field presses. */
  function defaultButton(field) {
    const form = formOf(field);
    const owner = dateOf(field) ? closest(field, "form") : field.form;
    if (owner) return [...Reflect.get(HTMLFormElement.prototype, "elements", owner), ...all(owner, "input[type=image]")].find(submits) ?? null;
    const buttons = form ? all(form, "button, [role=button], input[type=button]").filter(displayed) : [];
    return buttons.find((button) => field.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_FOLLOWING) ?? null;
  }

  /** The plus or minus of a quantity, which often has a listener and no other sign of being a button. */
  function steps(element) {
    const sign = (node) => (node.firstChild instanceof Text && node.firstChild === node.lastChild ? node.firstChild.data.trim().replace(/[−–]/, "-") : "");
    if (!["+", "-"].includes(sign(element)) || style(element).cursor === "pointer") return false;
    const signs = [...handrail.children(parent(element))].map(sign);
    return signs.includes("+") && signs.includes("-");
  }

  function shows(element) {
    const faces = [element, ...(element.labels ?? [])].filter(displayed);
    return faces.some((face) => {
      const box = rect(face);
      if (box.width < 4 || box.height < 4) return false;
      if (area(shared(box, clip(face)))) return effects(is(face, FIELDS) ? parent(face) : face).opacity > 0.02;
      return scope === "page" && reachable(face, box);
    });
  }

  const liesBelow = (element, box = rect(element)) =>
    box.height >= 4 && box.top >= clip(container(element)).bottom && displayed(element) && reachable(element, box);

  /** In a part that the last look found far from the screen, only a field can still show, by its label. */
  function* nearTheScreen() {
    handrail.far?.update();
    let isFar = false;
    for (const each of under(document.documentElement, () => isFar)) {
      isFar = !!handrail.far?.has(each) && (scope === "glance" || handrail.far.stands(each, rect(each)));
      const sought = below.others_below < mostBelow ? NATIVE : FIELDS;
      if (!isFar || is(each, sought)) yield each;
      if (isFar && Element.prototype.querySelector.call(each, sought)) yield* all(each, sought);
    }
  }

  const controls = [];
  const below = { fields_below: 0, others_below: 0 };
  let texts = null;
  const node = id === null ? null : handrail.node(id);
  if (scope === "touch") return void (node && touched.add(activated(node)));
  if (node && scope === "pressed") {
    const element = activated(node instanceof Element ? node : parent(node));
    const plain = closest(element, "h1, h2, h3, h4") || textsIn(element).length > 6 ? "heading" : "text";
    controls.push(describe(element, roleOf(element) ?? plain));
  } else if (node && scope === "entered") {
    const field = dateOf(node) ?? node;
    const button = defaultButton(field);
    controls.push(describe(button ?? field, roleOf(button ?? field) ?? "text"));
    if (!button && (node.form || (dateOf(node) && closest(node, "form")))) controls[0].facts.submits = true;
  } else if (scope === "page" || ofScreen) {
    const part = node && (closest(parent(node), "form, dialog, [role=dialog], fieldset, section, article, table, ul, main") ?? parent(node));
    let before = null;
    if (part) texts = ids([...under(part)]);
    for (const each of ofScreen && !part ? nearTheScreen() : under(part || document.documentElement)) {
      if (worded(each)) before = each;
      if (!(each instanceof Element)) continue;
      if (ofScreen && is(each, NATIVE)) {
        const kind = is(each, FIELDS) && roleOf(each) !== "button" ? "fields_below" : "others_below";
        if (below[kind] < mostBelow && liesBelow(each)) below[kind]++;
      }
      if (ofScreen && !each.labels?.length && !area(shared(rect(each), clip(null)))) continue;
      const role = roleOf(each) ?? (steps(each) ? "clickable" : null);
      // A web component around its own button, or the field in which a widget keeps its value.
      if (role === "clickable" && handrail.shadow(each)?.querySelector("button, a[href]")) continue;
      if (role === "textbox" && is(each, "[aria-hidden=true][tabindex='-1']") && style(each).opacity === "0") continue;
      // A file is given to its field directly, and Enter presses a form's button however small that is.
      const usable = scope === "page" && (role === "file" ? displayed(parent(each)) : submits(each) && displayed(each) && !area(rect(each)));
      if (role && (shows(each) || usable) && controls.push(describe(each, role, before)) >= MOST) break;
    }
  }
  const page = {
    ...below,
    headings: all(document.documentElement, "h1, h2").filter(displayed).slice(0, 6).map((heading) => markup(heading, 100)).join(" | "),
  };
  return handrail.json({ controls, texts, page, forms: [...forms.keys()].map(formFacts) });
}

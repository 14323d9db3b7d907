// Lists this frame's texts in reading order: those of the "screen" word by word, or those of the whole "page".
// A "look" is the screen, and any text that lies nowhere and has not been told of before.
// Both skip far parts that have not moved. "skipped" measures those, so that the next walk finds what has come out of them.
// It only finds where text would be. Whether it can be seen there is for the pixels to say.
function (scope, mostCharacters, seconds) {
  const whole = scope === "page";
  const { SCREEN, remembered, rect, style, parent, shared, area, clip, reachable, effects, rgba, type } = layout();
  // Each reading of these asks the layout again.
  const { innerWidth, innerHeight, scrollX, scrollY } = window;
  const PIECE = 1000;
  const MOST_ITEMS = 12000;
  const WORD = /\s*(?:[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]\S{0,7}|\S{1,24})\s*/gu;
  const UNSHOWN = new Set(["head", "script", "style", "template", "noscript", "datalist", "title", "desc", "metadata"]);
  const PICTURES = new Set(["img", "canvas", "video", "svg", "object", "embed"]);
  const FIELDS = new Set(["input", "textarea", "select"]);
  const WORDLESS = new Set(["checkbox", "radio", "range", "color", "image", "hidden"]);
  const told = (handrail.told ??= new WeakMap());
  const deadline = performance.now() + seconds * 1000;
  const range = new Range();
  const found = { items: [], pictures: [], fields: [], cut: false, skipped: false };
  const flat = (box) => [box.left, box.top, box.right - box.left, box.bottom - box.top];
  const onScreen = (box) => box.top < innerHeight && box.bottom > 0 && box.right > 0 && box.left < innerWidth;
  const attribute = (element, name) => Element.prototype.getAttribute.call(element, name);
  const [localName, previous] = ["localName", "previousElementSibling"].map((name) => handrail.getter(Element, name));
  const block = remembered((element) => (/^(inline|contents)$/.test(style(element).display) && parent(element) ? block(parent(element)) : element));
  const boxed = remembered((element) => (style(element).display === "contents" ? boxed(parent(element)) : element));
  const heading = remembered((element) => !!element && (/^h[1-6]$/.test(localName(element)) || attribute(element, "role") === "heading" || heading(parent(element))));
  const typeOf = remembered(type);
  let characters = 0;
  let nearby = 0;
  let pause = "";
  let last = null;

  function gapBefore(element, box, text) {
    const [before, spaced] = [last, pause || (/^\s/.test(text) ? " " : "")];
    last = { block: block(element), box };
    pause = /\s$/.test(text) ? " " : "";
    if (!before || spaced === "\n") return "\n";
    if (before.block === last.block) return spaced;
    const height = Math.min(box.height, before.box.height);
    if (Math.min(box.bottom, before.box.bottom) - Math.max(box.top, before.box.top) < height / 2) return "\n";
    const apart = Math.max(box.left - before.box.right, before.box.left - box.right);
    const inCells = style(last.block).display === "table-cell";
    return inCells || apart > 12 ? "\t" : apart > 1.5 || /^\p{L}/u.test(text) ? " " : spaced;
  }

  function place(element, box) {
    if (area(shared(box, clip(element))) >= area(box) * 0.6 || area(shared(box, clip(element))) > 40000) return "here";
    return reachable(element, box) ? "away" : "clipped";
  }

  function whyHidden(element, box, own) {
    if (!(box.width > 0 && box.height > 0) || !Element.prototype.checkVisibility.call(boxed(element))) return "not displayed";
    if (own.visibility !== "visible") return "not displayed";
    if (!onScreen(shared(box, clip(element))) || !area(shared(box, clip(element)))) return reachable(element, box) ? "" : "clipped or off the page";
    // Further down, a box often fades in only when it is scrolled to.
    return effects(element).opacity < 0.02 ? "transparent" : "";
  }

  /** A word is laid out in pieces where its direction or its line changes. Those that touch the largest belong to it. */
  function wordBox(pieces) {
    let box = pieces.reduce((a, b) => (area(b) > area(a) ? b : a), new DOMRect());
    if (pieces.length < 2) return box;
    const inLine = pieces.filter((piece) => Math.abs(piece.top - box.top) < 1 && Math.abs(piece.bottom - box.bottom) < 1).sort((a, b) => a.left - b.left);
    for (const piece of [...inLine, ...inLine.toReversed()]) {
      const [left, right] = [Math.min(box.left, piece.left), Math.max(box.right, piece.right)];
      if (right - left < box.width + piece.width + 1) box = new DOMRect(left, box.top, right - left, box.height);
    }
    return box;
  }

  function wordsOf(node, element, text, start) {
    return [...text.matchAll(WORD)].map((match) => {
      const from = start + match.index + match[0].search(/\S/);
      const to = from + match[0].trim().length;
      range.setStart(node, from);
      range.setEnd(node, to);
      const box = wordBox([...range.getClientRects()]);
      return [match[0], from, to, area(box) ? place(element, box) : "clipped", ...flat(box)];
    });
  }

  /** `node` is a text node, or the element whose value, label or generated content this is. */
  function add(node, element, part, text, box, { start = 0, own = null, ...more } = {}) {
    if (!/\S/.test(text)) return;
    const near = onScreen(box) && box.width > 0;
    if (near) nearby++;
    const offThePage = box.width === 0 || box.right + scrollX < -2000 || box.bottom + scrollY < 0;
    if (!whole && !near) {
      if (!offThePage) pause = "\n";
      if (scope === "screen" || !offThePage || told.get(node) === text) return;
      told.set(node, text);
    }
    if ((characters += text.length) > mostCharacters || found.items.length >= MOST_ITEMS) {
      found.cut = true;
      if (!near || found.items.length >= 2 * MOST_ITEMS) return;
    }
    const hidden = whyHidden(element, box, own ?? style(element));
    const item = { node: handrail.id(node), part, start, text, box: flat(box), hidden, near, ...more };
    if (!hidden) {
      item.type = own ? type(element, own) : typeOf(element);
      item.heading = heading(element);
      if (part !== "label") item.gap = gapBefore(element, box, part === "text" ? text : ` ${text} `);
      if (near && !whole) item.words = part === "text" ? wordsOf(node, element, text, start) : [[text, 0, 0, place(element, box), ...flat(shared(box, clip(element)))]];
    }
    found.items.push(item);
  }

  function visitText(node) {
    const data = node.data;
    if (!/\S/.test(data)) return void (pause ||= " ");
    const element = parent(node);
    for (let start = 0, end; element && start < data.length && performance.now() < deadline; start = end) {
      end = data.length - start <= PIECE ? data.length : data.lastIndexOf(" ", start + PIECE) + 1;
      if (end <= start) end = start + PIECE + (data.codePointAt(start + PIECE - 1) > 0xffff);
      range.setStart(node, start);
      range.setEnd(node, end);
      const box = range.getBoundingClientRect();
      add(node, element, "text", data.slice(start, end), box, { start });
      if (box.top > innerHeight && (!whole || found.cut)) return;
    }
  }

  function visitGenerated(element, box, part) {
    const own = getComputedStyle(element, `::${part}`);
    const content = part === "marker" && own.content === "normal" ? own.listStyleType : own.content;
    if (content === "none" || content === "normal") return;
    if (/url\(/.test(content + own.backgroundImage)) found.pictures.push(flat(box));
    const strings = content.replace(/url\("(?:[^"\\]|\\.)*"\)/g, "").split(/ \/ (?=")/)[0].match(/"(?:[^"\\]|\\.)*"/g) ?? [];
    const text = strings.map((quoted) => quoted.slice(1, -1).replace(/\\a ?/g, " ").replace(/\\(.)/g, "$1")).join("");
    // One letter, or none, is an icon from a font.
    if (!/[\p{L}\p{N}].*[\p{L}\p{N}]|^[\p{Sc}\d*]$/u.test(text) || own.display === "none") return;
    const reach = part === "marker" ? text.length * parseFloat(own.fontSize) : 0;
    const [width, height] = [Math.max(box.width, parseFloat(own.width) || 0), Math.max(box.height, parseFloat(own.height) || 0)];
    add(element, element, part, text, new DOMRect(box.left - reach, box.top, width + reach, height), { own });
  }

  function visitField(field, box) {
    if (onScreen(box)) found.fields.push(flat(box));
    if (field instanceof HTMLSelectElement) return visitSelect(field, box);
    if (WORDLESS.has(field.type)) return;
    const masked = field.type === "password" || style(field).webkitTextSecurity !== "none";
    const secret = !masked && (field.handrailSecret === true || /cc-(number|csc)|password/.test(field.autocomplete));
    const value = field.type === "file" ? [...field.files].map((file) => file.name).join(", ") : field.value || (field.type === "submit" ? "Submit" : "");
    if (value) add(field, field, "value", masked || secret ? "••••••" : value.slice(0, 4 * PIECE), box, { secret, answer: !/submit|button|reset/.test(field.type) });
    else add(field, field, "placeholder", field.placeholder, box, { own: getComputedStyle(field, "::placeholder") });
  }

  function visitSelect(select, box) {
    const listed = select.multiple || select.size > 1;
    const secret = select.handrailSecret === true;
    if (!listed) add(select, select, "value", secret ? "••••••" : select.selectedOptions[0]?.label ?? "", box, { secret, answer: true });
    const shown = !whyHidden(select, box, style(select)) && box.width >= 16 && box.height >= 8;
    for (const option of [...select.options].slice(0, 600)) {
      const own = rect(option);
      if (own.width > 0) add(option, option, "option", handrail.optionName(option), own);
      if (own.width > 0 || !(whole || onScreen(box)) || !/\S/.test(option.label)) continue;
      const hidden = shown && !listed && style(option).display !== "none" ? "" : "not displayed";
      const paper = [option, select].map((element) => rgba(style(element).backgroundColor)).find((colour) => colour[3] > 0.5);
      const opened = { select: handrail.id(select), paper: paper?.slice(0, 3) ?? null, type: type(option) };
      found.items.push({ node: handrail.id(option), part: "option", start: 0, text: handrail.optionName(option).slice(0, PIECE), box: flat(box), hidden, near: false, ...opened });
    }
  }

  /** Parts of the page that held nothing on screen, and where each lay. A change inside one strikes it off. */
  const far = (handrail.far ??= (() => {
    const places = new WeakMap();
    const strike = (node) => {
      for (; node; node = handrail.parent(node)) places.delete(node);
    };
    const changed = (records) => records.forEach(({ target }) => strike(target));
    const changes = new MutationObserver(changed);
    changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    return {
      skipped: [],
      update: () => changed(changes.takeRecords()),
      strike,
      has: (element) => places.has(element),
      forget: (element) => places.delete(element),
      note: (element, { left, top, height }) => places.set(element, { left, top, height }),
      stands(element, box) {
        const was = places.get(element);
        return !!was && was.left === box.left && was.top === box.top && was.height === box.height;
      },
    };
  })());
  far.update();
  const skipped = scope === "skipped" ? far.skipped.filter((part) => part.isConnected) : [];
  if (scope === "look") far.skipped = [];

  function textsAreFar(first, last) {
    range.setStartBefore(first);
    range.setEndAfter(last);
    const texts = range.getBoundingClientRect();
    return !onScreen(texts) && texts.left + scrollX >= -2000 && texts.top + scrollY >= 0;
  }

  /** The parts that stand in a row of neighbours, all of whose texts are far. One measurement tells that for the row. */
  function inFarRows(parts) {
    const rows = [];
    for (const part of parts) {
      if (previous(part) === rows.at(-1)?.at(-1)) rows.at(-1).push(part);
      else rows.push([part]);
    }
    return new Set(rows.filter((row) => row.length > 1 && textsAreFar(row[0], row.at(-1))).flat());
  }
  const cleared = inFarRows(skipped);

  /** Styles can bring a node out of a part that has not moved, so its texts and its boxes are all measured, in bulk. */
  function isAllFar(element) {
    if (!cleared.has(element) && !textsAreFar(element, element)) return false;
    const inside = Element.prototype.querySelectorAll.call(element, "*");
    for (let index = inside.length - 1; index >= 0; index--) {
      const inner = inside[index];
      const box = rect(inner);
      if (onScreen(box) || handrail.shadow(inner) || !(box.width || localName(inner) === "br")) return false;
    }
    return true;
  }

  function staysFar(element, box) {
    if (whole || onScreen(box) || !box.width || handrail.shadow(element)) {
      nearby++;
      if (scope === "skipped") far.strike(element);
      else if (!whole) far.forget(element);
      return false;
    }
    if (far.stands(element, box) && (scope !== "skipped" || isAllFar(element))) {
      if (scope === "look") far.skipped.push(element);
      found.skipped = true;
      pause = "\n";
      return true;
    }
    const before = nearby;
    pending.push(() => (nearby === before ? far.note(element, box) : far.strike(element)));
    return false;
  }

  function visitElement(element, name, box) {
    const label = attribute(element, "aria-label") || attribute(element, "alt") || attribute(element, "title") ||
      (element instanceof SVGElement && element.querySelector(":scope > title")?.textContent);
    if (label) add(element, (name === "area" && handrail.picture(element)) || element, "label", label.slice(0, PIECE), box);
    if (FIELDS.has(name)) visitField(element, box);
    const near = onScreen(box);
    if (!near && !(whole && box.width + box.height > 0)) return;
    const own = style(element);
    const drawn = PICTURES.has(name) || element.type === "image" || /url\(|paint\(|image-set\(/.test(own.backgroundImage + own.borderImageSource + own.maskImage + own.content);
    if (near && drawn) found.pictures.push(flat(name === "body" || name === "html" ? SCREEN : shared(box, clip(element))));
    if (FIELDS.has(name) || PICTURES.has(name)) return;
    if (own.display === "list-item") visitGenerated(element, box, "marker");
    visitGenerated(element, box, "before");
    pending.push(() => visitGenerated(element, box, "after"));
  }

  const pending = scope === "skipped" ? skipped.toReversed() : [document.documentElement].filter(Boolean);
  for (let count = 0; pending.length; count++) {
    if (count % 256 === 0 && (performance.now() > deadline || (whole && found.cut))) break;
    const node = pending.pop();
    if (typeof node === "function") node();
    // What follows a skipped part has seldom moved, and "skipped" measures it anyway.
    else if (scope === "look" && far.has(node) && previous(node) === far.skipped.at(-1)) far.skipped.push(node);
    else if (node instanceof Text) visitText(node);
    else if (node instanceof Element && !UNSHOWN.has(localName(node))) {
      const name = localName(node);
      if (name === "br") pause = "\n";
      const box = name === "br" ? null : rect(node);
      if (!box || staysFar(node, box)) continue;
      visitElement(node, name, box);
      if (FIELDS.has(name) || name === "iframe" || name === "canvas") continue;
      const children = handrail.children(node);
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index]);
    }
  }
  found.cut ||= pending.length > 0 || performance.now() > deadline;
  return handrail.json(found);
}

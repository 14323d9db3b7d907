// Runs first in each frame's isolated world, where a page's scripts can neither see nor replace anything.
globalThis.handrail ??= (() => {
  const ids = new WeakMap();
  const nodes = new Map();
  const closedRoots = new WeakMap();
  const slots = new WeakMap();
  // A random start keeps an id from a departed document from naming a node of the next one.
  let lastId = Math.floor(Math.random() * 2 ** 20) * 2 ** 30;

  // A form's fields shadow its properties by name, even in this world, so read them from the prototype.
  const getter = (type, name) => Function.prototype.call.bind(Object.getOwnPropertyDescriptor(type.prototype, name).get);
  const childNodes = getter(Node, "childNodes");
  const parentNode = getter(Node, "parentNode");
  const openRoot = getter(Element, "shadowRoot");

  const shadow = (node) => (node instanceof Element && (openRoot(node) ?? closedRoots.get(node))) || null;

  const SECTION = "[role=spinbutton][contenteditable]";
  const within = (element, selector) => [...Element.prototype.querySelectorAll.call(element, selector)];

  /** The box of a date in sections: the smallest around them, or their group if that holds no other field. */
  function dateAround(section) {
    let box = section.parentElement;
    for (let level = 0; box && within(box, SECTION).length < 2; level++) box = level < 2 ? box.parentElement : null;
    const group = box && Element.prototype.closest.call(box, "[role=group]");
    return group && !within(group, "select, textarea, input:not([type=hidden], [hidden], [tabindex='-1'])").length ? group : box;
  }
  const datesIn = (root) => new Set([...root.querySelectorAll(SECTION)].slice(0, 300).map(dateAround).filter(Boolean));

  return {
    getter,
    shadow,
    datesIn,
    /** The date in sections that a node is, or is a part of. Its calendar's button is none. */
    dateOf(node) {
      if (!(node instanceof Element) || Element.prototype.closest.call(node, "button")) return null;
      return [...datesIn(node.getRootNode())].findLast((date) => date.contains(node)) ?? null;
    },
    sections(node) {
      const date = this.dateOf(node);
      return date ? within(date, SECTION) : [];
    },
    scripts: {},
    /** One string crosses to Python far faster than a tree of values. Half of a surrogate pair would break it there. */
    json: (value) => JSON.stringify(value).replace(/\\(?:\\|ud[89a-f]..)/g, (escape) => (escape.length > 2 ? "\ufffd" : escape)),
    id(node) {
      if (!ids.has(node)) {
        ids.set(node, ++lastId);
        nodes.set(lastId, new WeakRef(node));
      }
      return ids.get(node);
    },
    node(id) {
      const node = nodes.get(id)?.deref();
      return node?.isConnected ? node : null;
    },
    /** Remembers a node's closed ancestors, once the debugger has handed the node over. */
    adopt(node) {
      for (let root = node.getRootNode(); root instanceof ShadowRoot; root = root.host.getRootNode()) {
        closedRoots.set(root.host, root);
      }
    },
    /** For an area of an image map: the picture that it is drawn on. */
    picture(area) {
      const name = area.closest("map")?.name;
      return [...area.getRootNode().querySelectorAll("img[usemap]")].find((image) => image.useMap === `#${name}`) ?? null;
    },
    /** The browser gives an area no box of its own. */
    box(element) {
      const picture = element instanceof HTMLAreaElement && this.picture(element);
      if (!picture) return Element.prototype.getBoundingClientRect.call(element);
      const [whole, numbers] = [picture.getBoundingClientRect(), element.coords.split(/[\s,]+/).map(Number)];
      if (numbers.length < 3) return whole;
      const [x, y, radius] = numbers;
      const [xs, ys] = /^circ/i.test(element.shape) ? [x, y].map((at) => [at - radius, at + radius]) : [0, 1].map((axis) => numbers.filter((_, at) => at % 2 === axis));
      const [left, top] = [Math.min(...xs), Math.min(...ys)];
      return new DOMRect(whole.x + left, whole.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
    },
    /** An option's words. One with a namesake in another group has its group's before them, or else its number. */
    optionName(option) {
      const group = option.parentNode;
      if (!(group instanceof HTMLOptGroupElement)) return option.label;
      const twins = [...group.parentNode.options].filter((other) => other.label === option.label);
      if (twins.every((other) => other.value === option.value)) return option.label;
      const [own, its] = [option, group].map((element) => getComputedStyle(element));
      const legible = group.label && its.color === own.color && parseFloat(its.fontSize) >= parseFloat(own.fontSize) * 0.75;
      return legible ? `${group.label}: ${option.label}` : `${option.label} (${twins.indexOf(option) + 1})`;
    },
    children(node) {
      const assigned = node instanceof HTMLSlotElement ? node.assignedNodes() : [];
      for (const child of assigned) slots.set(child, node);
      return assigned.length ? assigned : childNodes(shadow(node) ?? node);
    },
    parent(node) {
      const parent = node.assignedSlot ?? slots.get(node) ?? parentNode(node);
      return parent instanceof ShadowRoot ? parent.host : parent;
    },
  };
})();

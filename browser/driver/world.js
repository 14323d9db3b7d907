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

  return {
    shadow,
    scripts: {},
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

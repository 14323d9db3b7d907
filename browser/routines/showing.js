// What the person has done in this frame since the last call. A press is held back until Handrail has read what it
// lands on, since afterwards the page may be gone; "pass" then lets the same press through once.
async function (order, id, across, down) {
  const PRESSABLE = "a[href], button, input, summary, label, [role], [onclick], [tabindex]";
  const NATIVE = "select, option, textarea, [role=slider], canvas, input:not([type=button], [type=submit], " +
    "[type=image], [type=reset], [type=checkbox], [type=radio], [readonly])";
  const SECRET = /\bcc-|one-time-code|\bcv[cv]/i;
  const ABANDONED_MS = 10000;

  function listen(state) {
    const secrets = new WeakSet();
    const tell = (event) => (state.events.push(event), state.wake?.());
    const watching = (event) => event.isTrusted && Date.now() < state.until;
    // A label hands its click on to its field.
    const passing = (event) => [state.passing, state.passing?.closest("label")?.control].some((node) => event.composedPath().includes(node));

    function fieldOf(element) {
      const hint = [element.autocomplete, element.name, element.id].join(" ");
      if (element.type === "password") secrets.add(element);
      const hidden = secrets.has(element) || SECRET.test(hint);
      return { node: handrail.id(element), hint, password: secrets.has(element), hidden, placeholder: element.placeholder ?? "" };
    }

    function valueOf(element) {
      if (["checkbox", "radio"].includes(element.type)) return element.checked ? "ticked" : "not ticked";
      if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(handrail.optionName).join(", ");
      if (element.files) return [...element.files].map((file) => file.name).join("\n");
      return element.value ?? element.ariaValueNow ?? element.innerText;
    }

    function entered(element) {
      const field = fieldOf(element);
      const value = field.hidden ? "" : valueOf(element);
      if (state.values.get(element) === value) return;
      state.values.set(element, value);
      tell({ ...field, type: element.files ? "upload" : "fill", value });
    }

    const spot = (element, event) => {
      const box = element.getBoundingClientRect();
      return { x: event.clientX - box.left, y: event.clientY - box.top };
    };
    const drags = (path) => path.some((node) => node.matches("[draggable=true]")) || /grab|move/.test(getComputedStyle(path[0]).cursor);

    /** A drag is held back as a press is, so that both of its ends can be read before anything moves. */
    function dropped(event, element) {
      const { from, at, pointer, held, boxes } = state.down;
      state.down = null;
      const slider = from.closest("[role=slider]") ?? document.activeElement?.closest("[role=slider]");
      if (slider && !held) return void setTimeout(() => entered(slider));
      if (from.matches("canvas")) return void tell({ type: "draw", node: handrail.id(from) });
      if (Math.hypot(event.clientX - pointer.x, event.clientY - pointer.y) < 12) return;
      if (!held) return void setTimeout(() => moved(from, pointer, { x: event.clientX, y: event.clientY }, boxes), 50);
      if (from.contains(element)) return;
      before();
      tell({ type: "drag", node: handrail.id(from), ...at, to: handrail.id(element), end: spot(element, event) });
    }

    /** Where the element and its neighbours stand, in case they turn out to be a list that can be reordered. */
    const boxesAround = (path) => new Map(path.slice(1, 4).flatMap((node) => [...node.children].slice(0, 200))
      .map((node) => [node, { box: node.getBoundingClientRect(), parent: node.parentNode, next: node.nextElementSibling }]));

    /** Nothing showed that it could be dragged, so the drag was not held back. It counts if something has changed places. */
    function moved(from, start, end, boxes) {
      const changed = ([node, was]) => node.contains(from) && (node.parentNode !== was.parent || node.nextElementSibling !== was.next);
      if (![...boxes].some(changed)) return;
      const share = (box, { x, y }) => [(x - box.left) / box.width, (y - box.top) / box.height];
      const within = (box) => share(box, end).every((part) => part >= 0 && part <= 1);
      const [to, was] = [...boxes].find(([node, { box }]) => !node.contains(from) && within(box)) ?? [];
      before();
      if (!to) return void tell({ type: "draw", node: handrail.id(from) });
      const spots = [...share(boxes.get(from).box, start), ...share(was.box, end)];
      tell({ type: "moved", node: handrail.id(from), to: handrail.id(to), spots });
    }

    /** The menu that appeared while the pointer rested on something, if the press is in one. */
    function opener(path) {
      const opened = path.map((node) => state.opened.get(node)).find((node) => node?.isConnected);
      return opened && !path.includes(opened) ? opened : null;
    }

    function press(event) {
      if (!watching(event) || event.button !== 0 || state.dragging || passing(event)) return;
      const path = event.composedPath().filter((node) => node instanceof Element);
      const [element] = path;
      if (!element) return;
      const field = path.find((node) => node instanceof HTMLLabelElement)?.control ?? element;
      const native = field.matches(NATIVE) || !!field.closest("[role=slider]") || element.isContentEditable;
      const pressable = path.some((node) => node.matches(PRESSABLE)) || getComputedStyle(element).cursor === "pointer" ||
        (/^\d\d?$/.test(element.textContent.trim()) && !element.children.length);
      // A scroll bar must stay draggable.
      const bar = element.clientWidth && element.scrollHeight > element.clientHeight && event.offsetX > element.clientWidth;
      const dragged = state.down?.held;
      // A library may mark its item as draggable only once it is pressed.
      const held = !native && !bar && (pressable || (["pointerdown", "click"].includes(event.type) ? drags(path) : dragged));
      state.pressedAt = Date.now();
      if (event.type === "pointerdown") state.down = { from: element, at: spot(element, event), pointer: { x: event.clientX, y: event.clientY }, held: held && drags(path), boxes: boxesAround(path) };
      if (event.type === "pointerup" && state.down) dropped(event, element);
      // A click that a key made has been reported as that key.
      if (!(held || dragged) || (event.type === "click" && event.detail === 0)) return;
      event.stopImmediatePropagation();
      if (event.type !== "pointerdown") event.preventDefault();
      if (event.type !== "click") return;
      const ticks = field.matches("input:is([type=checkbox], [type=radio])");
      before();
      if (opener(path)) tell({ type: "hover", node: handrail.id(opener(path)) });
      tell({ type: ticks ? "touch" : "click", node: handrail.id(ticks ? field : element), hit: handrail.id(element), again: event.detail > 1, ...spot(element, event) });
    }

    function key(event) {
      const [element] = event.composedPath();
      if (!watching(event) || passing(event) || event.isComposing || !(element instanceof Element)) return;
      const onButton = element.matches("button, [role=button], input:is([type=submit], [type=button])");
      const enters = event.key === "Enter" && !element.matches("textarea, select, body") && !element.isContentEditable;
      if (enters || (event.key === " " && onButton)) {
        event.stopImmediatePropagation();
        event.preventDefault();
        before();
        if (!event.repeat) tell({ type: "key", node: handrail.id(element), hit: handrail.id(element), value: enters ? "Enter" : "Space" });
      } else if (event.key === "ArrowDown" && element.matches("input[role=combobox], input[aria-autocomplete]")) {
        tell({ type: "arrow", node: handrail.id(element), value: "ArrowDown" });
      }
    }

    // A mask or a calendar may change the field that was typed in, and tell nobody.
    const before = () => state.last?.isConnected && state.last.value && entered(state.last);

    for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) addEventListener(type, press, true);
    addEventListener("dragend", (event) => watching(event) && !state.dragging && state.down && dropped(event, event.target), true);
    addEventListener("keydown", key, true);
    addEventListener("keyup", (event) => watching(event) && event.target.matches?.("[role=slider]") && entered(event.target), true);
    addEventListener("pointerover", (event) => watching(event) && (state.hovered = { node: event.composedPath()[0], at: Date.now() }), true);
    new MutationObserver((records) => {
      const { node, at } = state.hovered ?? {};
      if (!node || Date.now() - at > 600 || at - state.pressedAt < 1500) return;
      for (const added of records.flatMap((record) => [...record.addedNodes])) if (!added.contains(node)) state.opened.set(added, node);
    }).observe(document, { childList: true, subtree: true });
    addEventListener("focusin", (event) => {
      const [element] = event.composedPath();
      if (watching(event) && element.matches?.("input, select, textarea")) tell({ ...fieldOf(element), type: "focus" });
    }, true);
    for (const type of ["input", "change"]) {
      addEventListener(type, (event) => {
        const [element] = event.composedPath();
        const chosen = element instanceof HTMLSelectElement && element.checkVisibility();
        if (!watching(event) && !(chosen && Date.now() < state.until)) return;
        if (element.type === "radio") state.values.delete(element);
        entered((state.last = element));
      }, true);
    }
  }

  if (!globalThis.handrailShowing) listen((globalThis.handrailShowing = { events: [], values: new WeakMap(), opened: new WeakMap(), pressedAt: 0 }));
  const state = globalThis.handrailShowing;
  state.until = order === "stop" ? 0 : Date.now() + ABANDONED_MS;
  const subject = id ? handrail.node(id) : null;
  state.dragging = order === "drag";
  state.passing = order === "pass" ? subject : null;
  if (id) {
    // The person may have scrolled on meanwhile, and a label can be read, or a press made, only on screen.
    const face = subject?.checkVisibility() ? subject : subject?.labels?.[0];
    if (!face) return null;
    const inView = ({ top, bottom }) => top >= (order === "pass" ? -down : 0) && Math.min(bottom, top + (down ?? 40)) <= innerHeight;
    if (order !== "where" && order !== "drag" && !inView(face.getBoundingClientRect())) face.scrollIntoView({ block: "center", behavior: "instant" });
    if (order === "pass" && across === null) subject.focus();
    const box = face.getBoundingClientRect();
    return inView(box) ? [box.left + (across ?? 0), box.top + (down ?? 0)] : null;
  }
  if (order === "wait" && !state.events.length) {
    await new Promise((resolve) => ((state.wake = resolve), setTimeout(resolve, 2000)));
  }
  return state.events.splice(0);
}

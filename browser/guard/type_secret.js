// Checks the field and types in it within one task, so that a page cannot move the focus in between.
// Key presses would follow the focus, even into another site's frame. An editing command stays in this document.
// `value` is text, or the index of an option. Gives what the field then holds, or null if it was left alone.
function (id, expected, value, isSecret) {
  const first = handrail.node(id);
  const typeOf = (field) => (field instanceof HTMLSelectElement ? "select" : field.type);
  const isReady = (field) => field?.getRootNode().activeElement === field && typeOf(field) === expected.type;
  if (!first || origin !== expected.origin || !isReady(first)) return null;

  const fire = (field, event) => field.dispatchEvent(event);
  const options = { bubbles: true, composed: true };

  function put(field, text) {
    if (isSecret) field.handrailSecret = true;
    if (["select", "month", "date"].includes(expected.type)) {
      field[expected.type === "select" ? "selectedIndex" : "value"] = text;
      fire(field, new Event("input", options));
      fire(field, new Event("change", options));
      return true;
    }
    field.select();
    if (!isReady(field)) return false;
    Document.prototype.execCommand.call(document, "insertText", false, text);
    // Many forms enable their button only when a key goes up.
    fire(field, new KeyboardEvent("keyup", options));
    return true;
  }

  // A code or a card number may have one box for each digit or each group.
  function boxes() {
    const isBox = (field) => field.type === first.type && field.maxLength > 0 && field.maxLength <= 6;
    if (!/^(\d{4,}|[A-Z\d]{5,10})$/.test(value) || !isBox(first) || first.maxLength >= value.length) return null;
    for (let around = first.parentElement, level = 0; around && level < 4; around = handrail.parent(around), level++) {
      if (!(around instanceof Element)) break;
      const row = [...Element.prototype.querySelectorAll.call(around, "input")].filter(isBox);
      let room = 0;
      const used = row.slice(row.indexOf(first)).filter((box) => room < value.length && (room += box.maxLength));
      if (room >= value.length) return used;
    }
    return null;
  }

  const row = boxes();
  if (!row) return put(first, value) ? first.value : null;
  let rest = value;
  for (const box of row) {
    box.focus();
    if (!put(box, rest.slice(0, box.maxLength))) return null;
    rest = rest.slice(box.maxLength);
  }
  return row.map((box) => box.value).join("");
}

// This page's local storage, unless it is as it was when last read, and whether a password has been typed here.
function () {
  const passwords = [...Document.prototype.querySelectorAll.call(document, "input[type=password]")];
  const found = { origin, signingIn: passwords.some((field) => field.value), items: null };
  try {
    // An item may be named like one of Storage's own members.
    const { key, getItem } = Storage.prototype;
    const names = Array.from({ length: localStorage.length }, (_, at) => key.call(localStorage, at)).sort();
    const text = JSON.stringify(names.map((name) => [name, getItem.call(localStorage, name)].map((part) => part.toWellFormed())));
    if (text !== globalThis.handrailStorage) found.items = globalThis.handrailStorage = text;
  } catch {
    // A sandboxed page has no storage.
  }
  return found;
}

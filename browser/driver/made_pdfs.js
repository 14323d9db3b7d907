// Keeps a PDF that a script has made within reach until it is saved. It runs in the page's own world.
(() => {
  const STILL_READABLE = 60000;
  const made = new Map();

  URL.createObjectURL = new Proxy(URL.createObjectURL, {
    apply(create, self, [blob]) {
      const address = Reflect.apply(create, self, [blob]);
      if (/^application\/pdf/.test(blob?.type)) made.set(address, blob);
      return address;
    },
  });
  // A page often revokes the address at once, and the tab that it opened has yet to save it.
  URL.revokeObjectURL = new Proxy(URL.revokeObjectURL, {
    apply(revoke, self, [address]) {
      if (made.delete(address)) setTimeout(() => revoke(address), STILL_READABLE);
      else revoke(address);
    },
  });
  // The address would end with this document.
  globalThis.navigation?.addEventListener("navigate", (event) => {
    if (window !== top || event.downloadRequest !== null || !made.has(event.destination.url)) return;
    event.preventDefault();
    const href = event.destination.url;
    const link = Object.assign(document.createElement("a"), { href, download: made.get(href).name ?? "document.pdf" });
    setTimeout(() => link.click());
  });
})();

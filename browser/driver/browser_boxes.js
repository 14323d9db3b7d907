// Keeps the browser's own boxes shut, since nothing but a person can answer them, and tells Handrail what was asked for.
// It runs in the page's own world and guards nothing: a page that gets round it only blocks itself.
(() => {
  const tell = globalThis.handrailAsked;
  delete globalThis.handrailAsked;
  if (!tell) return;
  /** Resolves to whether the person has the browser, and so may have the box. */
  const forPerson = (what) => tell(what).catch(() => false);
  const wrap = (owner, name, instead) => {
    if (owner?.[name]) owner[name] = new Proxy(owner[name], { apply: (own, self, given) => instead((others = given) => Reflect.apply(own, self, others), ...given) });
  };

  const dialog = window.print.bind(window);
  // A tab's own PDF is saved as soon as it opens.
  const savePdf = () => window === top ||
    Object.assign(document.createElement("a"), { href: location.href, download: location.protocol === "blob:" ? "document.pdf" : "" }).click();
  let printing = null;
  function print() {
    if (printing) return;
    if (document.contentType === "application/pdf") return void forPerson("").then((theirs) => (theirs ? dialog() : savePdf()));
    printing = forPerson("print").then((theirs) => {
      try {
        if (theirs) dialog();
      } finally {
        printing = null;
      }
    });
  }
  wrap(window, "print", print);
  wrap(Document.prototype, "execCommand", (own, command) => (/^print$/i.test(command) ? (print(), true) : own()));
  // The real print() returns only when it is done, so a page closes its pop-up on the next line.
  wrap(window, "close", (own) => void (printing ? printing.then(() => own()) : own()));
  addEventListener("keydown", (event) => {
    const shortcut = event.isTrusted && event.key === "p" && (event.ctrlKey || event.metaKey) && !event.altKey;
    if (shortcut) setTimeout(async () => event.defaultPrevented || (await forPerson("")) || print());
  }, true);

  for (const name of ["get", "create"]) {
    wrap(globalThis.CredentialsContainer?.prototype, name, async (own, options) => {
      // A conditional request only waits in the background.
      if (!options?.publicKey || options.mediation === "conditional") return own();
      const declined = new DOMException("The operation either timed out or was not allowed.", "NotAllowedError");
      if (!(await forPerson("passkey"))) throw declined;
      // A box that the person leaves open would swallow every click.
      const handedBack = new AbortController();
      forPerson("hand back").then(() => handedBack.abort(declined));
      return own([{ ...options, signal: AbortSignal.any([handedBack.signal, options.signal].filter(Boolean)) }]);
    });
  }

  // The browser refuses these by itself.
  const told = (what) => (own) => (forPerson(what), own());
  const media = (own, wanted) => told(wanted?.video ? "camera" : "microphone")(own);
  for (const name of ["getCurrentPosition", "watchPosition"]) wrap(globalThis.Geolocation?.prototype, name, told("location"));
  for (const name of ["getUserMedia", "webkitGetUserMedia"]) wrap(Navigator.prototype, name, media);
  wrap(globalThis.MediaDevices?.prototype, "getUserMedia", media);
  wrap(globalThis.Notification, "requestPermission", told("notifications"));
  wrap(globalThis.PushManager?.prototype, "subscribe", told("notifications"));
})();

// Holds each message on a WebSocket until the wire has let it go. It runs in the page's own world, before the page's
// scripts, since no other can. A socket that it never sees, such as a worker's, makes the gate ask before the press.
(() => {
  const ask = globalThis.handrailSocket;
  delete globalThis.handrailSocket;
  delete globalThis.WebSocketStream;
  if (!ask || !globalThis.WebSocket) return;
  const { apply, construct } = Reflect;
  const { send, close } = WebSocket.prototype;
  const then = Promise.prototype.then;
  const decoder = new TextDecoder();
  const waiting = new WeakMap();

  const copied = (data) => (ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength).slice()
    : data instanceof ArrayBuffer ? data.slice(0) : data instanceof Blob ? data : String(data));
  const words = (data) => (typeof data === "string" ? data : data instanceof Blob ? "" : decoder.decode(data)).slice(0, 100000);

  WebSocket.prototype.send = new Proxy(send, {
    apply(_, socket, [given]) {
      if (socket.readyState !== 1) return apply(send, socket, [given]);
      const data = copied(given);
      const sent = apply(then, ask(socket.url, words(data)), [(go) => go && apply(send, socket, [data]), () => {}]);
      waiting.set(socket, Promise.allSettled([waiting.get(socket), sent]).then(() => {}));
    },
  });
  WebSocket.prototype.close = new Proxy(close, {
    apply: (_, socket, given) => void (waiting.has(socket) ? waiting.get(socket).then(() => apply(close, socket, given)) : apply(close, socket, given)),
  });
  globalThis.WebSocket = WebSocket.prototype.constructor = new Proxy(WebSocket, {
    construct(type, given, made) {
      const socket = construct(type, given, made);
      ask(socket.url, null).catch(() => {});
      return socket;
    },
  });
})();

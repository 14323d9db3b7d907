// The filled fields of this frame, at the next of these events. Null if they are as in the last answer.
async function (events) {
  const isSecret = /\bcc-(number|csc)|one-time-code|\bcv[cv]/i;

  function* inputs(node) {
    if (node instanceof HTMLInputElement) yield node;
    for (const child of handrail.children(node)) yield* inputs(child);
  }

  function read() {
    const filled = [...inputs(document)].filter((field) => field.value && /^(text|email|tel|number|password)$/.test(field.type));
    return filled.map((field) => {
      const hint = [field.autocomplete, field.name, field.id].join(" ");
      if (field.type === "password") field.handrailPassword = true;
      if (field.handrailPassword || isSecret.test(hint)) field.handrailSecret = true;
      return { node: handrail.id(field), type: field.handrailPassword ? "password" : field.type, hint, value: field.value };
    });
  }

  function news() {
    const fields = read();
    const before = globalThis.handrailTyped ?? "[]";
    globalThis.handrailTyped = JSON.stringify(fields);
    return globalThis.handrailTyped === before ? null : { origin, fields };
  }

  const missed = events.includes("input") && news();
  return (
    missed ||
    new Promise((resolve) => {
      const finish = () => {
        for (const event of events) removeEventListener(event, finish, true);
        clearTimeout(timer);
        resolve(news());
      };
      const timer = setTimeout(finish, 2000);
      for (const event of events) addEventListener(event, finish, true);
    })
  );
}

// An icon that swaps its picture under the pointer has no size until the new one has come. Waits for that.
async function (id) {
  const until = performance.now() + 1500;
  const icon = handrail.node(id);
  if (!(icon instanceof Element) || !getComputedStyle(icon).content.startsWith("url(")) return;
  while (icon.isConnected && !icon.getBoundingClientRect().width && performance.now() < until) {
    await new Promise((later) => setTimeout(later, 20));
  }
}

// Lets what fades in on being scrolled to do so at once.
async function () {
  if (handrail.watch?.listens) await new Promise((painted) => (requestAnimationFrame(() => requestAnimationFrame(painted)), setTimeout(painted, 60)));
  for (const animation of Document.prototype.getAnimations.call(document)) {
    const { endTime } = animation.effect?.getComputedTiming() ?? {};
    if (animation.playState === "running" && typeof endTime === "number" && endTime <= 3000) animation.finish();
  }
}

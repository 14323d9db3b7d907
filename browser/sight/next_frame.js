// Ends once the next frame has left this thread, which is then free while the browser makes a picture of it.
function () {
  return new Promise((left) => requestAnimationFrame(() => setTimeout(left)));
}

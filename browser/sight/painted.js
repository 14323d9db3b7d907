async function () {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
}

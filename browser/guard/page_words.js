// The page's text as the browser has it, seen or not. It may add a question, and is never shown.
function () {
  const text = document.body?.innerText ?? "";
  return (text.length > 16000 ? `${text.slice(0, 8000)}\n${text.slice(-8000)}` : text).toWellFormed();
}

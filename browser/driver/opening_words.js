// For a rule to read, never the model: these words have not been judged.
function () {
  return (document.body?.innerText ?? "").slice(0, 3000).toWellFormed();
}

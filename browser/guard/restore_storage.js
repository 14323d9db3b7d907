// Runs before a new page's own scripts, and fills its origin's storage if that is still empty.
function (wanted, items) {
  if (window !== top || location.origin !== wanted || localStorage.length) return;
  for (const [name, value] of items) localStorage.setItem(name, value);
}

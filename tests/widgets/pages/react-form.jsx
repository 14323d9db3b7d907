import React, { useState } from "react";
import { createRoot } from "react-dom/client";

function Form() {
  const [state, set] = useState({ room: "Single", name: "", day: "", cot: false, code: "" });
  const bound = (key, keep = (value) => value) => ({
    value: state[key],
    onChange: (event) => set({ ...state, [key]: keep(event.target.value) }),
  });
  window.state = state;
  return (
    <form>
      <p><label>Room <select {...bound("room")}><option>Single</option><option>Double</option></select></label></p>
      <p><label>Name <input {...bound("name")} /></label></p>
      <p><label>Arrival <input type="date" {...bound("day")} /></label></p>
      <p><label>Voucher <input {...bound("code", (value) => value.replace(/\D/g, ""))} /></label></p>
      <p><label><input type="checkbox" checked={state.cot} onChange={() => set({ ...state, cot: !state.cot })} /> Cot</label></p>
    </form>
  );
}
createRoot(document.getElementById("app")).render(<Form />);

import React from "react";
import { createRoot } from "react-dom/client";
import Select from "react-select";

const options = ["Lisbon", "Porto", "Faro"].map((label) => ({ label, value: label.toLowerCase() }));
createRoot(document.getElementById("app")).render(
  <>
    <label htmlFor="city">City</label>
    <Select inputId="city" options={options} onChange={(option) => (window.chosen = option.value)} />
  </>,
);

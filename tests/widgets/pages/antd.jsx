import DatePicker from "antd/es/date-picker";
import React from "react";
import { createRoot } from "react-dom/client";

window.state = { sent: 0 };
createRoot(document.getElementById("app")).render(
  <form onSubmit={(event) => (event.preventDefault(), state.sent++)}>
    <DatePicker.RangePicker showTime format="DD/MM/YYYY HH:mm" placeholder={["From", "Until"]} onChange={(_, written) => (state.stay = written)} />
    <button>Go on</button>
  </form>,
);

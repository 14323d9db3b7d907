import DatePicker from "antd/es/date-picker";
import React from "react";
import { createRoot } from "react-dom/client";

window.state = { sent: 0 };
// With a time, it drops a date that is not confirmed.
createRoot(document.getElementById("app")).render(
  <form onSubmit={(event) => (event.preventDefault(), state.sent++)}>
    <DatePicker showTime={{ minuteStep: 30 }} format="D/M/YY H:mm" onChange={(day) => (state.day = day.format("YYYY-MM-DD HH:mm"))} />
    <button>Go on</button>
  </form>,
);

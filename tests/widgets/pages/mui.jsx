import { AdapterDayjs } from "@mui/x-date-pickers/AdapterDayjs";
import { DesktopDatePicker } from "@mui/x-date-pickers/DesktopDatePicker";
import { DateTimeField } from "@mui/x-date-pickers/DateTimeField";
import { LocalizationProvider } from "@mui/x-date-pickers/LocalizationProvider";
import dayjs from "dayjs";
import React from "react";
import { createRoot } from "react-dom/client";

window.state = {};
const keep = (name) => (day) => (state[name] = day?.format("YYYY-MM-DD HH:mm"));
createRoot(document.getElementById("app")).render(
  <LocalizationProvider dateAdapter={AdapterDayjs}>
    <p><DesktopDatePicker label="Born" format="DD MMMM YYYY" defaultValue={dayjs("2000-01-31")} onChange={keep("born")} /></p>
    <p><DateTimeField label="Pick-up" onChange={keep("pickUp")} /></p>
  </LocalizationProvider>,
);

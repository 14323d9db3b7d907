import { createApp, reactive } from "vue/dist/vue.esm-browser.prod.js";

window.state = reactive({ room: "Single", name: "", day: "", cot: false });
createApp({
  setup: () => ({ state }),
  template: `<form>
    <p><label>Room <select v-model="state.room"><option>Single</option><option>Double</option></select></label></p>
    <p><label>Name <input v-model.lazy="state.name"></label></p>
    <p><label>Arrival <input type="date" v-model="state.day"></label></p>
    <p><label><input type="checkbox" v-model="state.cot"> Cot</label></p>
  </form>`,
}).mount("#app");

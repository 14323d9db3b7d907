// Follows MiniWoB++'s core.js. It starts one seeded episode with no time limit, and tells only the server its reward.
addEventListener("load", () => setTimeout(() => {
  core.EPISODE_MAX_TIME = 2 ** 30;
  core.countdownTimer = () => {};
  document.head.insertAdjacentHTML("beforeend", "<style>#reward-display, #click-canvas, #reward-reason { display: none }</style>");
  core.endEpisode = (reward) => {
    core.endEpisode = () => {};
    fetch(`/reward?value=${reward}`);
    setTimeout(() => (document.body.innerHTML = "<h1 style='color: white'>The task is over</h1>"));
  };
  Math.seedrandom(core.QueryString.seed);
  core.startEpisodeReal();
}));

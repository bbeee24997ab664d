// The turn timer. The host says how many seconds were left when it drew the scene, and the page counts on from there.
import { scene } from "./scene.js";

let [told, endsAt] = ["", 0];

function tick() {
  const timer = scene.querySelector(".timer");
  if (!timer) return;
  const telling = `${scene.dataset.stamp} ${timer.dataset.left}`;
  if (telling !== told) [told, endsAt] = [telling, performance.now() + 1000 * timer.dataset.left];
  const left = Math.max(0, Math.ceil((endsAt - performance.now()) / 1000));
  timer.querySelector("b").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  timer.classList.toggle("late", left === 0);
}

setInterval(tick, 200);
new MutationObserver(tick).observe(scene, { attributeFilter: ["data-stamp"] });
tick();

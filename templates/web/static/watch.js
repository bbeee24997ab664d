// Shows each version of the deck that `pnp watch` sends. A card that has not changed is left alone.
import { morphChildren, parse } from "./morph.js";

const [deck, offline] = ["deck", "offline"].map((id) => document.getElementById(id));
let source;

// A browser allows six connections to a host, so a hidden tab gives its own up.
function connect() {
  source?.close();
  if (document.hidden) return;
  source = new EventSource("/events");
  source.onerror = () => { offline.hidden = false; };
  source.onmessage = ({ data }) => {
    const wasSound = !deck.querySelector(".faulty");
    offline.hidden = true;
    morphChildren(deck, parse(data));
    if (wasSound) deck.querySelector(".faulty")?.scrollIntoView({ block: "center" });
  };
}

document.addEventListener("visibilitychange", connect);
connect();

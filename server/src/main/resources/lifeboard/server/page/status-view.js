// Renders the board's name and status.

import { getElement, setText } from "./dom.js";

/** @import {Status} from "./messages.js" */
/** @import {Replica} from "./replica.js" */

/** @param {Replica} replica */
export function renderStatus({ about, status, frame, connectionMessage, viewError }) {
  const title = about?.board ?? "Lifeboard";
  const tabTitle = about ? `${title} · Lifeboard` : title;
  if (document.title !== tabTitle) document.title = tabTitle;
  setText("title", title);
  setText("pattern-title", about?.title ?? "");
  setText(
    "status-banner",
    connectionMessage || status.pausedBecause || viewError || status.stoppedBecause || "",
  );
  getElement("board").classList.toggle("stale", connectionMessage !== "");
  const isRunning = status.running || status.target !== undefined;
  setText(
    "run-state",
    connectionMessage
      ? "Offline"
      : status.pausedBecause
        ? "Paused"
        : isRunning
          ? "Running"
          : "Stopped",
  );
  getElement("run-state").classList.toggle("running", isRunning && !connectionMessage);
  setText("generation", frame.generation.toLocaleString());
  // A board that opened without its cells is paused, and reports a population of 0.
  const isPopulationUnknown = status.pausedBecause && frame.population === 0;
  setText("population", isPopulationUnknown ? "–" : frame.population.toLocaleString());
  setText("stepping", describeStepping(status));
  setText("desktop-command", `java -jar lifeboard.jar ${location.origin}${location.pathname}`);
}

/** Lists what differs from running at a rate with the tiled algorithm. @param {Status} status */
function describeStepping({ target, step, activeAlgorithm }) {
  return [
    target === undefined ? "" : `Going to ${target.toLocaleString()}`,
    step === undefined || target !== undefined ? "" : `Step 2^${step}`,
    activeAlgorithm === "hashlife" ? "HashLife" : "",
  ]
    .filter((part) => part !== "")
    .join(" · ");
}

import { sendRequest } from "./http-api.js";

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** The margin that the QR standard requires on each side. */
const QUIET_ZONE_MODULES = 4;

/** Returns an image of the QR code of an invite's link. @param {number} inviteId */
export async function createQrCode(inviteId) {
  const response = await sendRequest("GET", `/invites/${inviteId}/qr`);
  const rows = (await response.text()).trim().split("\n");
  const squares = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const size = rows.length + 2 * QUIET_ZONE_MODULES;
  const image = document.createElementNS(SVG_NAMESPACE, "svg");
  image.setAttribute("viewBox", `${-QUIET_ZONE_MODULES} ${-QUIET_ZONE_MODULES} ${size} ${size}`);
  image.setAttribute("class", "qr-code");
  image
    .appendChild(document.createElementNS(SVG_NAMESPACE, "path"))
    .setAttribute("d", squares.join(""));
  return Object.assign(image, { role: "img", ariaLabel: "QR code of the link" });
}

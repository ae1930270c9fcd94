// A host's "Invite people" dialog: a link with its code and QR code, and the list of all links.

import { createButton, createElement, setButtonState } from "./dom.js";
import { sendRequest } from "./http-api.js";
import { ROLE_LABELS } from "./moderation.js";
import { createQrCode } from "./qr-code.js";
import * as tabState from "./tab-state.js";
import { createButtonRow, createInput, createSelect, replaceRows, showDialog } from "./widgets.js";

/** @typedef {{id: number, key: string, board?: string, role: string, label: string, link: string}} Invite */

const SCOPE_LABELS = { board: "This board", server: "Every board on the server" };

/** @param {import("./page-context.js").PageContext} page @param {HTMLElement} container */
export function installInvites(page, container) {
  const { replica, editor } = page;
  container.append(
    createButton("invite", "Invite people…", () => {
      if (editor.checkPermission("manage_invites"))
        showInviteDialog(replica.permissions?.serverHost ?? false);
    }),
  );
  page.addRenderListener(() => setButtonState("invite", replica.getDenialReason("manage_invites")));
}

/** @param {boolean} isServerHost */
function showInviteDialog(isServerHost) {
  const roleSelect = createSelect("invite-role", ROLE_LABELS, "editor");
  const scopeSelect = createSelect("invite-scope", SCOPE_LABELS, "board");
  const current = Object.assign(createElement("div"), { id: "invite-current" });
  const list = Object.assign(createElement("ul"), { id: "invites", className: "rows" });
  const namedLinkButton = createButton("named-link", "Named link…", promptForLabel);
  const { runTask } = showDialog({
    name: "invite",
    title: "Invite people",
    content: [
      createElement("label", "Invite as", roleSelect),
      isServerHost ? createElement("label", "To", scopeSelect) : "",
      current,
      createElement("h3", "All links"),
      list,
      createButtonRow(namedLinkButton),
    ],
  });
  /** @type {number | undefined} */
  let currentId;

  /** The same choices always give the same link. @param {string} label */
  async function showMatchingInvite(label) {
    const role = roleSelect.value;
    const scope = scopeSelect.value;
    const board = scope === "board" ? tabState.getBoardName() : undefined;
    current.replaceChildren();
    const invites = await listInvites();
    let invite = invites.find(
      (other) => other.role === role && other.board === board && other.label === label,
    );
    if (!invite) {
      const parameters = new URLSearchParams({ role, label, ...(board && { board }) });
      const response = await sendRequest("POST", `/invites?${parameters}`);
      invite = /** @type {Invite} */ (await response.json());
      invites.push(invite);
    }
    replaceRows(list, invites.map(createRow));
    await showInvite(invite);
    // A choice that was changed during the requests could not start its own task.
    if (role !== roleSelect.value || scope !== scopeSelect.value) await showMatchingInvite("");
  }

  /** @param {Invite} invite */
  async function showInvite(invite) {
    const qrCode = await createQrCode(invite.id);
    currentId = invite.id;
    current.replaceChildren(qrCode, ...createInviteDetails(invite));
  }

  /** @param {Invite} invite */
  function createRow(invite) {
    return createElement(
      "li",
      createElement("span", describeInvite(invite)),
      createButton(`show-invite-${invite.id}`, "Show", () =>
        runTask(() => showInvite(invite).then(() => current.scrollIntoView({ block: "nearest" }))),
      ),
      createButton(`revoke-invite-${invite.id}`, "Revoke…", () => confirmRevocation(invite)),
    );
  }

  /** @param {Invite} invite */
  function confirmRevocation(invite) {
    showDialog({
      name: "revoke",
      title: "Revoke this link?",
      content: [
        createElement("p", describeInvite(invite)),
        createElement("p", "Everyone who joined with it is disconnected. This cannot be undone."),
      ],
      submitLabel: "Revoke",
      onSubmit: async () => {
        await sendRequest("DELETE", `/invites/${invite.id}`);
        document.getElementById(`revoke-invite-${invite.id}`)?.parentElement?.remove();
        if (invite.id === currentId) current.replaceChildren();
      },
    });
  }

  function promptForLabel() {
    const field = createInput({ id: "link-name", required: true, maxLength: 40 });
    showDialog({
      name: "named-link",
      title: "Named link",
      content: [createElement("label", "Link name", field)],
      submitLabel: "Create",
      onSubmit: () => showMatchingInvite(field.value.trim()),
    });
  }

  const showDefaultInvite = () => runTask(() => showMatchingInvite(""));
  for (const select of [roleSelect, scopeSelect])
    select.addEventListener("change", showDefaultInvite);
  showDefaultInvite();
}

/** Throws an error if nobody else can reach the server. @returns {Promise<Invite[]>} */
async function listInvites() {
  const response = await sendRequest("GET", `/invites?board=${tabState.getBoardName()}`);
  const { reach, invites } = await response.json();
  if (reach === "shareable")
    throw new Error(
      "This board is not shared. Choose Invite people in its window to start sharing.",
    );
  return invites;
}

/** @param {Invite} invite */
function createInviteDetails(invite) {
  const linkField = createInput({ id: "invite-link", readOnly: true, value: invite.link });
  const description = `Anyone who has this link or its code can join. ${describeInvite(invite)}.`;
  const status = Object.assign(createElement("p", description), { role: "status" });
  const code = tabState.parseKey(invite.key).replace(/.{4}(?=.)/g, "$&-");
  const copyButton = createButton("copy-link", "Copy link", () => {
    linkField.select();
    // navigator.clipboard is undefined on a page that is served over plain http.
    status.textContent = document.execCommand("copy")
      ? `Copied the link. ${describeInvite(invite)}.`
      : "The link is selected. Press Ctrl+C to copy it.";
  });
  return [
    createElement("p", "Open ", createElement("b", new URL(invite.link).host), " and enter"),
    Object.assign(createElement("p", code), { id: "invite-code" }),
    createElement("label", "Link", linkField),
    createButtonRow(copyButton),
    status,
  ];
}

/** @param {Invite} invite */
function describeInvite({ label, role, board }) {
  const roleName = role[0].toUpperCase() + role.slice(1);
  return `${label && `${label}: `}${roleName}s of ${board ? `“${board}”` : "every board"}`;
}

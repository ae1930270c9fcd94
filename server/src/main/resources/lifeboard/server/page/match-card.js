import { createButton, getElement, setButtonState, setText } from "./dom.js";
import {
  createButtonRow,
  createElementWithId,
  renderList,
  renderTeams,
  setTeamColour,
} from "./match-elements.js";
import { describeLobby, describeResult, describeRules } from "./match-text.js";

/** @import {MatchActions} from "./match-actions.js" */
/** @import {MatchModel} from "./match-model.js" */
/** @import {PageContext} from "./page-context.js" */

/**
 * Adds the card over the board that shows the lobby, and the result of a round. Returns its renderer.
 * @param {PageContext} page
 * @param {MatchModel} model
 * @param {MatchActions} actions
 */
export function createMatchCard(page, model, actions) {
  const teams = Object.assign(createElementWithId("ul", "match-teams"), { className: "teams" });
  const colours = createElementWithId("div", "match-colours");
  colours.setAttribute("role", "group");
  colours.setAttribute("aria-label", "Your team");
  const rules = createElementWithId("p", "match-rules");
  let isResultClosed = false;
  const closeButton = createButton("match-close", "Close", () => {
    isResultClosed = true;
    page.requestRender();
  });
  const card = createElementWithId(
    "section",
    "match-card",
    createElementWithId("h2", "match-title"),
    rules,
    teams,
    colours,
    createButtonRow(
      ...actions.createButtons("match", "ready", "not-ready", "join", "start", "leave", "rematch"),
      closeButton,
    ),
  );
  Object.assign(card, { hidden: true, tabIndex: -1 });
  card.setAttribute("aria-labelledby", "match-title");
  page.canvas.after(card);

  function renderColourButtons() {
    const names = model.catalog?.colourNames ?? [];
    renderList(colours, names, () =>
      names.map((name, colour) => {
        const button = createButton(`match-team-${colour}`, "", () => actions.joinTeam(colour));
        button.setAttribute("aria-label", `Join ${name}`);
        return setTeamColour(button, colour);
      }),
    );
    [...colours.children].forEach((button, colour) => {
      button.setAttribute("aria-pressed", String(model.ownSeat?.team === colour));
      setButtonState(button.id, page.replica.getDenialReason("play_match"));
    });
  }

  /** The card itself takes the focus, so that a key meant for the board presses no button. @param {boolean} isVisible */
  function setVisible(isVisible) {
    if (card.hidden !== isVisible) return;
    const previousOwner = isVisible ? page.canvas : card;
    const hadFocus =
      document.activeElement === document.body || previousOwner.contains(document.activeElement);
    card.hidden = !isVisible;
    if (hadFocus) (isVisible ? card : getElement("board")).focus();
  }

  return () => {
    const { match } = model;
    const isLobby = match?.phase === "lobby";
    isResultClosed &&= match?.phase === "finished";
    setVisible(isLobby || (match?.phase === "finished" && !isResultClosed));
    if (!match || card.hidden) return;
    card.classList.toggle("result", !isLobby);
    setText("match-title", isLobby ? describeLobby(model, match) : describeResult(model, match));
    setText("match-rules", describeRules(match.settings));
    rules.hidden = colours.hidden = !isLobby;
    closeButton.hidden = isLobby;
    renderTeams(teams, model);
    renderColourButtons();
  };
}

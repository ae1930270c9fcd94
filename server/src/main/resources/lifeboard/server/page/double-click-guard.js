const DOUBLE_CLICK_INTERVAL_MS = 500;
const DOUBLE_CLICK_DISTANCE_PX = 24;

/**
 * Discards the second click of a double click on a button that the first click has hidden. It would
 * otherwise reach whatever was behind the button, such as a cell of the shared board.
 */
export function installDoubleClickGuard() {
  /** @type {MouseEvent | undefined} */
  let lastClick;
  let isDiscarding = false;

  /** @param {MouseEvent} press */
  function followsClickOnHiddenButton(press) {
    const button = lastClick?.target instanceof Element && lastClick.target.closest("button, a");
    return Boolean(
      lastClick &&
        button &&
        !button.checkVisibility() &&
        press.timeStamp - lastClick.timeStamp < DOUBLE_CLICK_INTERVAL_MS &&
        Math.hypot(press.clientX - lastClick.clientX, press.clientY - lastClick.clientY) <
          DOUBLE_CLICK_DISTANCE_PX,
    );
  }

  /** @param {Event} event */
  function discardEvent(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener(
    "pointerdown",
    (event) => {
      isDiscarding = followsClickOnHiddenButton(event);
      if (isDiscarding) discardEvent(event);
    },
    { capture: true },
  );
  addEventListener(
    "click",
    (event) => {
      // A click from the keyboard has a detail of 0.
      if (event.detail === 0) return;
      if (isDiscarding) discardEvent(event);
      else lastClick = event;
    },
    { capture: true },
  );
}

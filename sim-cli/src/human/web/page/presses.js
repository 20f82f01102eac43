// Makes each press count once: a double click is one click, and no redraw cuts a click in two.

/** A press this soon after a click, and this near to it, is the rest of a double click. */
const DOUBLE_CLICK = { milliseconds: 250, mouse: 8, finger: 30 };

/** @type {MouseEvent | null} */
let lastClick = null;
let isSecondPress = false;
let isPressed = false;
/** @type {(() => void)[]} */
const waiting = [];

/**
 * Runs `redraw` at once or, while something is pressed, after the click that is to come.
 * @param {() => void} redraw
 */
export function betweenPresses(redraw) {
  waiting.push(redraw);
  if (waiting.length === 1) catchUp();
}

function catchUp() {
  while (!isPressed && waiting.length > 0) waiting.shift()?.();
}

function release() {
  isPressed = false;
  // The click follows in the same task.
  setTimeout(catchUp);
}

/** @param {PointerEvent} event */
function isAtLastClick({ clientX, clientY, pointerType }) {
  if (!lastClick) return false;
  const reach = pointerType === "mouse" ? DOUBLE_CLICK.mouse : DOUBLE_CLICK.finger;
  return Math.hypot(clientX - lastClick.clientX, clientY - lastClick.clientY) < reach;
}

/**
 * Hears an event before any element does.
 * @template {keyof DocumentEventMap} T
 * @param {T} type
 * @param {(event: DocumentEventMap[T]) => void} listener
 */
function intercept(type, listener) {
  document.addEventListener(type, listener, { capture: true });
}

intercept("pointerdown", (event) => {
  const pause = event.timeStamp - (lastClick?.timeStamp ?? 0);
  isSecondPress = isAtLastClick(event) && pause < DOUBLE_CLICK.milliseconds;
  isPressed = true;
});
intercept("mousedown", (event) => {
  // The second press would move the focus, and select text.
  if (isIgnored(event)) event.preventDefault();
});
intercept("click", (event) => {
  // A click that a key or a script has made counts no presses.
  if (event.detail === 0) return;
  if (isIgnored(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClick = event;
  }
});

/** @param {MouseEvent} event */
function isIgnored({ target }) {
  return isSecondPress && !(target instanceof Element && target.closest("input, .repeats"));
}

intercept("pointermove", (event) => {
  if (event.buttons > 0) return;
  if (!isAtLastClick(event)) lastClick = null;
  // The list of a <select> swallows the release.
  if (isPressed) release();
});
intercept("keydown", (event) => {
  // A button answers the space bar only when it comes up.
  if (event.key === " ") isPressed = true;
});
for (const type of /** @type {const} */ (["pointerup", "pointercancel", "keyup", "change"])) {
  intercept(type, release);
}
intercept("contextmenu", release);
window.addEventListener("blur", release);

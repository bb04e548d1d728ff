import type { Ratrun } from "@engine/ratrun.js";

// As in src/flows/element.hpp.
const phases = { press: 0, move: 1, release: 2, leave: 3, zoom: 4 };
const held = { nothing: 0, mainButton: 1, otherButton: 2, finger: 3 };

interface Place {
  x: number;
  y: number;
}

function spanOf([a, b]: Place[]): Place & { length: number } {
  return {
    x: (a.x + b.x) / 2,
    y: (a.y + b.y) / 2,
    length: Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)),
  };
}

/** Passes a canvas its mouse and fingers. Two fingers are a zoom, until both have lifted. */
export function followPointers(canvas: HTMLCanvasElement, id: string, app: Ratrun): void {
  const fingers = new Map<number, Place>();
  let pinching = false;
  let holding = held.nothing;
  const placeOf = (event: MouseEvent): Place => ({ x: event.offsetX, y: event.offsetY });
  const send = (phase: number, event: MouseEvent): void =>
    app.point(id, phase, holding, event.offsetX, event.offsetY, 1, 0, 0);

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    holding =
      event.pointerType === "touch"
        ? held.finger
        : event.button === 0
          ? held.mainButton
          : held.otherButton;
    if (holding === held.finger) fingers.set(event.pointerId, placeOf(event));
    pinching ||= fingers.size > 1;
    send(pinching ? phases.leave : phases.press, event);
  };
  canvas.onpointermove = (event) => {
    const before = [...fingers.values()];
    if (fingers.has(event.pointerId)) fingers.set(event.pointerId, placeOf(event));
    if (!pinching) return send(phases.move, event);
    if (fingers.size < 2) return;
    const [from, to] = [spanOf(before), spanOf([...fingers.values()])];
    app.point(
      id,
      phases.zoom,
      held.finger,
      to.x,
      to.y,
      to.length / from.length,
      to.x - from.x,
      to.y - from.y,
    );
  };
  const lift = (event: PointerEvent): void => {
    if (!pinching && holding !== held.nothing)
      send(event.type === "pointerup" ? phases.release : phases.leave, event);
    fingers.delete(event.pointerId);
    if (fingers.size > 0) return;
    pinching = false;
    holding = held.nothing;
  };
  canvas.onpointerup = lift;
  canvas.onpointercancel = lift;
  // What a tap asked about stays on show.
  canvas.onpointerleave = (event) => event.pointerType !== "touch" && send(phases.leave, event);
  canvas.oncontextmenu = (event) => event.preventDefault();
  // Or the browser would add a click, which lands on whatever a tap has brought up, and would take
  // the tap after a swipe as stopping a scroll.
  canvas.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault());
  canvas.onwheel = (event) => {
    event.preventDefault();
    app.point(
      id,
      phases.zoom,
      held.nothing,
      event.offsetX,
      event.offsetY,
      1.25 ** (-event.deltaY / 120),
      0,
      0,
    );
  };
}

/** Drops a press, with all that follows from it, where the App takes it for half of a double tap. */
export function guardDoubleTaps(app: Ratrun): void {
  let isDropped = false;
  const drop = (event: MouseEvent): void => {
    if (event.type === "pointerdown") isDropped = !app.letsThrough(event.clientX, event.clientY);
    // A click that a key makes has no count.
    if (!isDropped || (event.type === "click" && event.detail === 0)) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };
  for (const type of ["pointerdown", "mousedown", "click"] as const)
    addEventListener(type, drop, true);
}

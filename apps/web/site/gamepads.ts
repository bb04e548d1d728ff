import type { Ratrun } from "@engine/ratrun.js";

/** The standard mapping's buttons, in the order of the engine's PadButton. */
const buttons = [0, 1, 2, 3, 4, 5, 8, 9, 15, 13, 14, 12];

/** Of a pad that the browser does not know, only the first stick and two buttons can be trusted. */
function isHeld(pad: Gamepad, button: number): boolean {
  return (pad.mapping === "standard" || button < 2) && pad.buttons[button]?.pressed;
}

/** Reads every gamepad as one, while any is connected. */
export function followGamepads(app: Ratrun): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const held = buttons.reduce(
      (bits, button, bit) => (pads.some((pad) => isHeld(pad, button)) ? bits | (1 << bit) : bits),
      0,
    );
    const axis = (index: number): number =>
      pads.reduce((sum, pad) => sum + (pad.axes[index] ?? 0), 0);
    app.holdPad(held, axis(0), axis(1));
    if (pads.length === 0) clearInterval(timer);
  };
  addEventListener("gamepadconnected", () => {
    clearInterval(timer);
    timer = setInterval(poll, 12);
  });
}

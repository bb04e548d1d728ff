import type { Key } from "@engine/ratrun.js";
import type { Model } from "./model";
import type { Platform } from "./platform";

const steps: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function upper(key: string): string {
  return key.length === 1 && key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

function keyOf(event: KeyboardEvent): Key {
  return {
    key: upper(event.key),
    code: event.code,
    shift: event.shiftKey,
    control: event.ctrlKey || event.metaKey || event.altKey,
    repeats: event.repeat,
  };
}

export function isTyping(target: EventTarget | null): boolean {
  return target instanceof HTMLInputElement && (target.type === "text" || target.type === "number");
}

export function focusScreen(): void {
  (
    document.querySelector<HTMLElement>("[role=application]") ?? document.querySelector("main")
  )?.focus({ preventScroll: true });
}

function focusNextButton(from: Element, step: number): void {
  const buttons = [
    ...(from.closest(".over, main")?.querySelectorAll<HTMLElement>("button:enabled") ?? []),
  ];
  buttons.at((buttons.indexOf(from as HTMLElement) + step) % buttons.length)?.focus();
}

/** Gives each key to the control that has the focus if that has a use for it, and else to the App. */
export function followKeys(platform: Platform, model: () => Model): void {
  const { app } = platform;
  let byPointer = false;

  const press = (event: KeyboardEvent): boolean => {
    const key = keyOf(event);
    const target = event.target as HTMLElement;
    const { keepsKeys, card } = model();
    if (app.takesFirst(key) || key.key === "Escape") return app.press(key);
    if (key.control) return !(isTyping(target) && /[YZ]/.test(key.key)) && app.press(key);
    if (target.matches("input:not([type=checkbox]), select")) {
      if (key.key !== "Enter" || target.matches(".choice")) return false;
      if (keepsKeys) focusScreen();
      app.submit(target.id);
      return keepsKeys;
    }
    // A key still held from walking must not work a menu that has just appeared.
    if (target.matches("button, input") && (key.key === "Enter" || key.key === " "))
      return key.repeats;
    const inCard = card && target.closest(".over");
    if (
      target.matches("button") &&
      (inCard ? key.key in steps || key.key === "Tab" : !keepsKeys && key.key in steps)
    ) {
      if (!key.repeats) focusNextButton(target, steps[key.key] ?? (key.shift ? -1 : 1));
      return true;
    }
    return key.key !== "Tab" && app.press(key);
  };

  addEventListener("keydown", (event) => {
    byPointer = false;
    if (event.isComposing) return;
    if (!isTyping(event.target)) platform.hasKeys = true;
    if (!event.shiftKey && !event.altKey && event.key.length === 1)
      app.labelKey(upper(event.key), event.code);
    if (press(event)) event.preventDefault();
  });
  addEventListener("keyup", (event) => app.release(keyOf(event)));
  addEventListener("blur", () => {
    app.releaseKeys();
    app.suspend();
  });

  // On a screen of single-key shortcuts, using a control by pointer leaves the keys with the screen.
  addEventListener("pointerdown", () => {
    byPointer = true;
  });
  for (const type of ["click", "change"]) {
    addEventListener(type, (event) => {
      const isDone = (event.target as HTMLElement).matches(
        type === "click" ? "main button" : "select, [type=range], [type=checkbox]",
      );
      if (byPointer && isDone)
        queueMicrotask(() => model().keepsKeys && !model().card && focusScreen());
    });
  }

  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, key] of layout) app.labelKey(upper(key), code);
      app.tick();
    },
    () => {}, // refused in a frame; the keys are then learnt as they are pressed
  );
}

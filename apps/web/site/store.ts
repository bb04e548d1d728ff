const prefix = "ratrun/";

/** localStorage, which throws when it is full or blocked. */
export class Store {
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly flush: () => void,
    changedElsewhere: () => void,
  ) {
    addEventListener("pagehide", flush);
    document.addEventListener("visibilitychange", flush);
    addEventListener(
      "storage",
      (event) => event.key?.startsWith(`${prefix}save`) && changedElsewhere(),
    );
  }

  get(name: string): string | null {
    try {
      return localStorage.getItem(prefix + name);
    } catch {
      return null;
    }
  }

  set(name: string, text: string): boolean {
    try {
      localStorage.setItem(prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Once the player rests, since writing a large maze takes longer than a frame. */
  flushSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(this.flush, 400);
  }
}

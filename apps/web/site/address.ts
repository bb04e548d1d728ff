import type { Ratrun } from "@engine/ratrun.js";

/** Keeps the address and the screen in step. A new screen or maze is a new entry in the history. */
export class Address {
  private timer?: ReturnType<typeof setTimeout>;
  private screen?: string;
  /** As it was last read or written. */
  private hash = location.hash;
  /** The address came first, so the screen that follows it takes no entry of its own. */
  private isFollowing = true;

  constructor(private readonly app: Ratrun) {
    addEventListener("hashchange", () => this.follow());
    addEventListener("pagehide", () => this.write());
    document.addEventListener("visibilitychange", () => this.write());
    addEventListener("beforeunload", () => this.write());
  }

  follow(): void {
    this.isFollowing = true;
    this.hash = location.hash;
    this.app.follow(this.hash);
  }

  /** Options are written a few times a second at most, as browsers insist. */
  update(screen: string | undefined): void {
    if (screen !== this.screen || this.isFollowing) this.write();
    else this.timer ??= setTimeout(() => this.write(), 350);
    this.screen = screen;
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const link = this.app.link();
    // If the user has just changed it, that is about to be followed.
    if (link === undefined || location.hash !== this.hash) return;
    const present = location.hash.slice(1);
    const isNew = !this.isFollowing && link.split("?")[0] !== present.split("?")[0];
    this.isFollowing = false;
    if (link !== present)
      history[isNew ? "pushState" : "replaceState"](
        null,
        "",
        link ? `#${link}` : location.pathname + location.search,
      );
    this.hash = location.hash;
  }
}

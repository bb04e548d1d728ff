interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallOffer | undefined;
// It can come before the engine has started.
addEventListener("beforeinstallprompt", (event) => {
  offer = event as InstallOffer;
});

/** Whether the browser will keep what the site has stored. */
export class Persistence {
  mayForget = false;
  private hasAsked = false;

  constructor(private readonly changed: () => void) {
    addEventListener("appinstalled", () => this.ask());
  }

  get installs(): boolean {
    return offer !== undefined;
  }

  install(): void {
    offer?.prompt();
    offer = undefined;
  }

  /** Firefox puts the question to the user, so it waits until there is something to lose. */
  protect(): void {
    if (!this.hasAsked) this.ask();
  }

  private async ask(): Promise<void> {
    this.hasAsked = true;
    // There is no `storage` on a plain http site.
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    this.mayForget = !isKept && !matchMedia("(display-mode: standalone)").matches;
    this.changed();
  }
}

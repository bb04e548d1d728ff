import type { Ratrun } from "@engine/ratrun.js";
import { largeTexts } from "./large-texts";

const prefix = "ratrun/";
const largeLetters = 20_000;
/** What localStorage has in place of a large text, followed by its length. */
const elsewhere = "\u0001";

/** Storage throws when it is full, and when the user has blocked it. */
function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

const stored = (name: string): string | null =>
  attempt(() => localStorage.getItem(prefix + name), null);

function store(name: string, text: string): boolean {
  return attempt(() => {
    localStorage.setItem(prefix + name, text);
    return true;
  }, false);
}

/**
 * The Storage of src/store/. localStorage has every name, since only its writes are sure to finish
 * while a page closes.
 */
export class Store {
  /** Large texts that IndexedDB has not taken yet. */
  private readonly unwritten = new Map<string, string>();
  private readonly failed = new Set<string>();
  private readonly fetched = new Map<string, string | undefined>();
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly app: () => Ratrun) {
    // iOS sends no beforeunload, and may end a hidden tab without any event.
    addEventListener("pagehide", () => app().suspend());
    document.addEventListener("visibilitychange", () =>
      document.hidden ? app().suspend() : app().catchUp(),
    );
    addEventListener("pageshow", (event) => event.persisted && app().catchUp());
    addEventListener("storage", (event) => event.key?.startsWith(prefix) && app().catchUp());
    addEventListener("blur", () => app().flush());
    addEventListener("beforeunload", (event) => {
      if (!this.isSaved()) event.preventDefault();
    });
  }

  isSaved(): boolean {
    return this.app().flush() && this.unwritten.size === 0;
  }

  /** Null if there is none, and undefined for a large one that could not be fetched. */
  get(name: string): string | null | undefined {
    const text = this.unwritten.get(name) ?? stored(name);
    return text?.startsWith(elsewhere) ? this.fetched.get(name) : text;
  }

  set(name: string, text: string, mayBeFetched: boolean): boolean {
    if (!mayBeFetched || text.length <= largeLetters) {
      const wasLarge = this.isLarge(name);
      if (!store(name, text)) return false;
      if (wasLarge) this.dropLarge(name);
      return true;
    }
    if (!store(name, elsewhere + text.length)) return false;
    this.unwritten.set(name, text);
    this.writeLarge(name);
    return true;
  }

  remove(name: string): void {
    if (this.isLarge(name)) this.dropLarge(name);
    attempt(() => localStorage.removeItem(prefix + name), undefined);
  }

  list(folder: string): string[] {
    return attempt(() => Object.keys(localStorage), [])
      .filter((key) => key.startsWith(prefix + folder))
      .map((key) => key.slice(prefix.length + folder.length));
  }

  size(name: string): number {
    const text = stored(name) ?? "";
    return text.startsWith(elsewhere) ? Number(text.slice(1)) : text.length;
  }

  /** Returns whether the engine has to wait. Its `fetched` is then called, and may `get` them. */
  fetch(names: string[]): boolean {
    const large = names.filter((name) => this.isLarge(name));
    if (large.length === 0) return false;
    this.inTurn(async () => {
      for (const name of large) {
        // Where the browser has lost one, its record can still be deleted and backed up.
        const text = largeTexts.get(name).then((found) => found ?? "");
        this.fetched.set(name, await text.catch(() => undefined));
      }
      this.app().fetched();
      this.fetched.clear();
    });
    return true;
  }

  /** Returns false while a large text has failed to be written, and tries it again. */
  checkWrites(): boolean {
    for (const name of this.failed) this.writeLarge(name);
    return this.failed.size === 0;
  }

  /** Who plays in this tab, which a reload must not change. */
  get player(): string {
    return attempt(() => sessionStorage.getItem(`${prefix}player`) ?? "", "");
  }

  set player(id: string) {
    attempt(() => sessionStorage.setItem(`${prefix}player`, id), undefined);
  }

  private writeLarge(name: string): void {
    this.inTurn(async () => {
      const text = this.unwritten.get(name);
      if (text === undefined) return;
      try {
        await largeTexts.set(name, text);
        if (this.unwritten.get(name) === text) this.unwritten.delete(name);
        if (this.failed.delete(name)) this.app().flush();
      } catch {
        if (this.failed.has(name) || !this.unwritten.has(name)) return;
        this.failed.add(name);
        this.app().flush();
      }
    });
  }

  private isLarge(name: string): boolean {
    return stored(name)?.startsWith(elsewhere) ?? false;
  }

  private dropLarge(name: string): void {
    this.unwritten.delete(name);
    this.failed.delete(name);
    this.inTurn(() => largeTexts.remove(name));
  }

  /** So that a removal never overtakes a write. */
  private inTurn(work: () => Promise<unknown>): void {
    this.turn = this.turn.then(work).catch(() => {});
  }
}

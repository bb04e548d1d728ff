import { h, render } from "preact";
import { Address } from "./address";
import { Screen } from "./elements";
import { focusScreen } from "./keyboard";
import type { Model } from "./model";
import type { Platform } from "./platform";
import { Sheet } from "./sheet";

/** Shows the App: its controls at once, its pictures at the next frame. */
export class View {
  model: Model;
  readonly address: Address;
  private json = "";
  private isQueued = false;
  private frame?: number;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly resizes = new ResizeObserver(() => this.paint());

  constructor(
    private readonly platform: Platform,
    private readonly root: HTMLElement,
  ) {
    this.model = JSON.parse(platform.app.model());
    this.address = new Address(platform.app);
    platform.refresh = () => this.refresh();
    document.fonts.addEventListener("loadingdone", platform.refresh);
    addEventListener("resize", platform.refresh);
  }

  /** Once the engine has returned, and before the next key. */
  private refresh(): void {
    if (this.isQueued) return;
    this.isQueued = true;
    queueMicrotask(() => {
      this.show();
      this.isQueued = false;
    });
  }

  private show(): void {
    const json = this.platform.app.model();
    if (json !== this.json) this.showControls(JSON.parse(json), this.json === "");
    this.json = json;
    this.address.update(this.model.body.id);
    this.frame ??= requestAnimationFrame(() => this.onFrame());
  }

  private showControls(model: Model, isFirst: boolean): void {
    const before = isFirst ? undefined : this.model;
    this.model = model;
    document.title = model.title;
    document.documentElement.lang = model.language;
    document.body.classList.toggle("dark", model.dark);
    if (model.status) document.body.dataset.status = model.status;
    else delete document.body.dataset.status;
    if (model.backdrop !== before?.backdrop) {
      for (const [name, colour] of Object.entries(model.colours))
        document.body.style.setProperty(`--${name}`, colour);
      document.body.style.backgroundImage = `url("${this.platform.media.dataUrl(model.backdrop)}")`;
    }
    render(h(Screen, { model, app: this.platform.app }), this.root);
    if (model.body.id !== before?.body.id) this.resizes.disconnect();
    for (const canvas of this.root.querySelectorAll("canvas:not([width])"))
      this.resizes.observe(canvas);
    const placeFocus = (): void => {
      const wanted = document.getElementById(model.focus);
      if (wanted) wanted.focus({ preventScroll: model.body.id !== before?.body.id });
      else focusScreen();
    };
    const isLost = (): boolean => document.activeElement === document.body;
    if (model.focusNumber !== before?.focusNumber) placeFocus();
    // During a click from one field to the next, nothing has the focus for a moment.
    else if (isLost()) setTimeout(() => isLost() && placeFocus());
  }

  private onFrame(): void {
    const { app } = this.platform;
    const frameMs = 17;
    const isDue = (): boolean => app.untilTick() >= 0 && app.untilTick() < frameMs;
    clearTimeout(this.timer);
    if (isDue()) app.tick();
    this.paint();
    this.frame = undefined;
    if (isDue()) this.frame = requestAnimationFrame(() => this.onFrame());
    else if (app.untilTick() >= 0) this.timer = setTimeout(() => app.tick(), app.untilTick() + 1);
  }

  private paint(): void {
    for (const canvas of this.root.querySelectorAll("canvas")) {
      const { width, height } = canvas.getBoundingClientRect();
      if (width < 1 || height < 1) continue;
      const sheet = new Sheet(canvas, this.platform.media.pictures).reset(
        Math.round(width * devicePixelRatio),
        Math.round(height * devicePixelRatio),
      );
      this.platform.app.draw(canvas.dataset.id ?? "", sheet, width, height, devicePixelRatio);
    }
  }
}

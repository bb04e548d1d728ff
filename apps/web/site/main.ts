import startEngine from "@engine/ratrun.js";
import engineUrl from "@engine/ratrun.wasm?url";
import { readTransfer } from "./files";
import { followGamepads } from "./gamepads";
import { compile, instantiate } from "./instantiate";
import { followKeys, isTyping } from "./keyboard";
import { Media } from "./media";
import { stayOffline } from "./offline";
import { Platform } from "./platform";
import { guardDoubleTaps } from "./pointers";
import { View } from "./view";

async function start(): Promise<void> {
  const media = new Media();
  const [code] = await Promise.all([compile(engineUrl), media.load()]);
  const engine = await instantiate(startEngine, code);
  const platform = new Platform(code, engine, media);
  const { app } = platform;
  const view = new View(platform, document.getElementById("app") as HTMLElement);
  followKeys(platform, () => view.model);
  followGamepads(app);
  guardDoubleTaps(app);
  view.address.follow();

  const open = async (event: Event, data: DataTransfer | null): Promise<void> => {
    if (!data || (isTyping(event.target) && data.files.length === 0)) return;
    event.preventDefault();
    app.open(await readTransfer(data, engine));
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => open(event, event.dataTransfer));
  document.addEventListener("paste", (event) => open(event, event.clipboardData));
  document.addEventListener("copy", (event) => {
    const text = isTyping(event.target) || getSelection()?.toString() ? "" : app.textToCopy();
    if (!text) return;
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  });

  // Fetching the rest of the site can wait until the first screen is up. Without it, play goes on.
  const isIdle = (): boolean =>
    view.model.page === "" && !view.model.card && !view.model.activity && platform.store.isSaved();
  setTimeout(() => stayOffline(isIdle).catch(() => {}), 1500);
}

start()
  .then(() => document.getElementById("unable")?.remove())
  .finally(() => document.getElementById("loading")?.remove());

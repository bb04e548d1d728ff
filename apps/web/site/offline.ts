/**
 * Keeps the site for use offline. A new version waits until this is the only tab and `isIdle`,
 * since it drops the files that a running game may still ask for.
 */
export async function stayOffline(isIdle: () => boolean): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  navigator.locks.request("ratrun/tab", { mode: "shared" }, () => new Promise(() => {}));
  await navigator.serviceWorker.register("sw.js");
  const takeOver = async (): Promise<void> => {
    // Not `ready`, which may give that of another copy of the site, in a folder above.
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration?.waiting || !isIdle()) return;
    const { held = [] } = await navigator.locks.query();
    if (held.filter((lock) => lock.name === "ratrun/tab").length > 1) return;
    // The address and the save bring back whatever was begun in the meantime.
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    registration.waiting?.postMessage({ type: "SKIP_WAITING" });
  };
  setInterval(takeOver, 1000);
}

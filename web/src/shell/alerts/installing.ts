/** Installing to the home screen. Browsers allow it only in a secure context. */

import { useEffect, useState } from "preact/hooks";
import { fileUrl } from "../../api/address";
import { ON_DEVICE } from "../../api/host";
import { recall, remember } from "../../api/stored";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let offer: InstallPrompt | null = null;

export function offerToInstall(): void {
  if (!isSecureContext) return;
  const links = { manifest: "/manifest.webmanifest", "apple-touch-icon": "/icon.png" };
  for (const [rel, path] of Object.entries(links)) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel, href: fileUrl(path) }),
    );
  }
  if (isInstalled()) remember("installed", true); // on Android, the app and tabs share a worker
  const worker = `/service-worker.js${!ON_DEVICE && recall("installed") ? "?app" : ""}`;
  // A private window may refuse.
  navigator.serviceWorker?.register(fileUrl(worker)).catch(() => {});
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault(); // or the browser's own bar comes up in the middle of a game
    offer = event as InstallPrompt;
  });
}

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** Null where the browser installs only from its own menu. */
export function useInstall(): (() => void) | null {
  const [offered, setOffered] = useState(offer !== null);
  useEffect(() => {
    const hear = () => setOffered(true);
    addEventListener("beforeinstallprompt", hear);
    return () => removeEventListener("beforeinstallprompt", hear);
  }, []);
  const install = () => {
    offer?.prompt();
    offer = null; // it works once
    setOffered(false);
  };
  return offered ? install : null;
}

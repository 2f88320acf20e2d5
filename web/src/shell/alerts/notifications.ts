import { fileUrl } from "../../api/address";
import { ON_DEVICE } from "../../api/host";
import { isInstalled } from "./installing";

export const canNotify = () =>
  !ON_DEVICE && isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const mayNotify = () => canNotify() && Notification.permission === "granted";

/** An iPad calls itself a Mac. */
const isIOS = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** What keeps this browser from showing notices. */
export function obstacle(): "plain_http" | "iphone" | "unsupported" | "denied" | null {
  if (!isSecureContext) return "plain_http";
  if (!canNotify()) return isIOS() && !isInstalled() ? "iphone" : "unsupported";
  return Notification.permission === "denied" ? "denied" : null;
}

/** It replaces the table's last one. Tapping it leads back to this page. */
export async function notify(table: string, title: string, body: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  await withdraw(table);
  await worker.showNotification(title, {
    body,
    tag: table,
    icon: fileUrl("/icon.png"),
    data: location.href,
  });
}

export async function withdraw(table: string): Promise<void> {
  const worker = await navigator.serviceWorker.ready;
  for (const shown of await worker.getNotifications({ tag: table })) shown.close();
}

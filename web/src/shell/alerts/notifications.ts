import { fileUrl } from "../../api/address";
import { ON_DEVICE } from "../../api/host";

export const canNotify = () =>
  !ON_DEVICE && isSecureContext && "Notification" in window && "serviceWorker" in navigator;

export const mayNotify = () => canNotify() && Notification.permission === "granted";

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

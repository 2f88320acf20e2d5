import { type ComponentChild, render } from "preact";
import "./shell/theme.css";
import "./shell/controls.css";
import { listenToKeys } from "./kit/input/keys";
import { guardTaps } from "./kit/input/taps";
import { offerToInstall } from "./shell/alerts/installing";
import { setting } from "./shell/settings";

const canRun =
  "toSorted" in [] && CSS.supports("container-type: size") && CSS.supports("selector(:has(a))");

/** In a browser that is too old, index.html's own words stay. */
export function start(page: ComponentChild): void {
  const root = document.getElementById("app");
  if (!root || !canRun) return;
  document.getElementById("cannot-run")?.remove();
  guardTaps(() => setting("tap_guard"));
  listenToKeys();
  offerToInstall();
  render(page, root);
}

import { render } from "preact";
import "./shell/theme.css";
import "./shell/controls.css";
import { server } from "./api/server";
import { setTransport } from "./api/transport";
import { listenToKeys } from "./kit/input/keys";
import { guardTaps } from "./kit/input/taps";
import { App } from "./shell/App";
import { offerToInstall } from "./shell/alerts/installing";
import { setting } from "./shell/settings";

const canRun =
  "toSorted" in [] && CSS.supports("container-type: size") && CSS.supports("selector(:has(a))");
const root = document.getElementById("app");
if (root && canRun) {
  document.getElementById("cannot-run")?.remove();
  setTransport(server);
  guardTaps(() => setting("tap_guard"));
  listenToKeys();
  offerToInstall();
  render(<App />, root);
}

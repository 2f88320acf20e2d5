import { render } from "preact";
import "./shell/theme.css";
import "./shell/controls.css";
import { listenToKeys } from "./kit/input/keys";
import { guardTaps } from "./kit/input/taps";
import { App } from "./shell/App";
import { offerToInstall } from "./shell/alerts/installing";
import { setting } from "./shell/settings";

guardTaps(() => setting("tap_guard"));
listenToKeys();
offerToInstall();
const root = document.getElementById("app");
if (root) render(<App />, root);

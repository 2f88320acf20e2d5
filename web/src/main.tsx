import { render } from "preact";
import "./shell/theme.css";
import "./shell/controls.css";
import { App } from "./shell/App";
import { offerToInstall } from "./shell/alerts/installing";

offerToInstall();
const root = document.getElementById("app");
if (root) render(<App />, root);

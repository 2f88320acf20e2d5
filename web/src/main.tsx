// biome-ignore-all assist/source/organizeImports: the common styles come before any page's
import { start } from "./start";
import { server } from "./api/server";
import { setTransport } from "./api/transport";
import { App } from "./shell/App";

setTransport(server);
start(<App />);

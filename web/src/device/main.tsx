// biome-ignore-all assist/source/organizeImports: the common styles come before any page's
import { start } from "../start";
import { Device } from "./Device";

start(<Device />);

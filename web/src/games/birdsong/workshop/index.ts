import type { WorkshopModule } from "../../../shell/workshop/WorkshopPage";
import texts from "./texts.json";
import { Workshop } from "./Workshop";
import "./workshop.css";
import "./edit/edit.css";
import "./edit/cards.css";
import "./versions/versions.css";
import "./playtest/playtest.css";
import "./playtest/plots.css";
import "./print/print.css";

export default { Workshop, texts } satisfies WorkshopModule;

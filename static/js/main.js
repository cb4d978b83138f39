// Starts the page's behaviour. An element with data-module="game/play" is handed to
// the default export of game/play.js, so a page loads only the scripts that it uses.

import { lightNamedCells, walkBoards } from "./lib/board.js";
import { copyOnClick } from "./lib/clipboard.js";
import { useLocalTime } from "./lib/local-time.js";
import { closeMenus, startModules } from "./lib/page.js";
import { refreshOnBack } from "./lib/saved.js";
import { useSearchTrees } from "./lib/search-tree.js";
import { submitOnce } from "./lib/submit-once.js";

document.documentElement.classList.add("js");
lightNamedCells();
walkBoards();
copyOnClick();
closeMenus();
submitOnce();
useLocalTime();
useSearchTrees();
refreshOnBack();
startModules(document);

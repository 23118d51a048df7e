import { restore } from "./address.js";
import { setUpBoard } from "./board/board.js";
import { byId, show } from "./dom.js";
import { desk, solver } from "./engine/lanes.js";
import { isSupported } from "./engine/module.js";
import { learnSection } from "./learn/section.js";
import { tell, watchForFailures } from "./notice.js";
import { playSection } from "./play/section.js";
import { setUpQuickBar } from "./rules/quick-bar.js";
import { rulesSection } from "./rules/section.js";
import { onChange } from "./session.js";
import { setUpPaste } from "./solve/paste.js";
import { solveSection } from "./solve/section.js";
import { setUpShare } from "./solve/share.js";
import { recall } from "./storage.js";
import { addTab, openTab, refreshTab } from "./tabs.js";

async function start() {
  solver.warmUp();
  const catalog = await desk.call("catalog");
  setUpBoard();
  setUpPaste();
  setUpShare();
  const linked = await restore(() => openTab("solve"));
  setUpQuickBar(catalog);
  addTab("solve", solveSection());
  addTab("rules", rulesSection(catalog));
  addTab("play", playSection());
  addTab("learn", learnSection());
  onChange(refreshTab);
  show("app", true);
  byId("tabs").inert = false;
  openTab(linked ? "solve" : recall("tab"));
}

watchForFailures();
if (isSupported()) {
  start();
} else {
  tell(
    "This browser cannot run the solver, which needs WebAssembly with garbage collection. " +
      "Use Chrome or Edge 119, Firefox 120, Safari 18.2 (iOS 18.2) or later.",
  );
}

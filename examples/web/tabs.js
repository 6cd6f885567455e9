// On a small screen the squad, the story and the menu take turns with the board.

import { $ } from "./dom.js";

export function showTab(name) {
  document.body.dataset.tab = name;
  for (const tab of $("tabs").children) tab.ariaPressed = tab.dataset.tab === name;
  $("log").scrollTop = $("log").scrollHeight;
}

for (const tab of $("tabs").children) tab.onclick = () => showTab(tab.dataset.tab);

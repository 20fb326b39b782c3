"use strict";

const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// The filter is hidden until this runs, since it would do nothing without it.
const filter = document.getElementById("filter");
if (filter) {
  const stories = all(".story").map((element) => ({
    element,
    text: element.textContent.toLowerCase(),
    severities: all("[data-severity]", element).map((badge) => badge.dataset.severity),
  }));
  const count = (list) => list.reduce((sum, story) => sum + story.severities.length, 0);
  filter.addEventListener("input", () => {
    const words = document.getElementById("query").value.toLowerCase().split(/\s+/);
    const wanted = all(":checked", filter).map((box) => box.value);
    for (const { element, text, severities } of stories) {
      element.hidden = !(severities.some((s) => wanted.includes(s)) && words.every((word) => text.includes(word)));
    }
    const shown = stories.filter((story) => !story.element.hidden);
    document.getElementById("shown").textContent =
      shown.length === stories.length ? "" : `Showing ${count(shown)} of ${count(stories)}.`;
  });
  filter.hidden = false;
}

for (const link of all(".strip a")) {
  link.addEventListener("click", () => (document.querySelector(link.hash).open = true));
}

// Paper cannot be unfolded. Nodes that drain stay shut, or a large cluster would fill a ream.
let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = all("details:not([open], .node.clear, .more), .more:not([open]):has(.error, .warning)");
  openedForPrint.forEach((details) => (details.open = true));
});
addEventListener("afterprint", () => openedForPrint.forEach((details) => (details.open = false)));

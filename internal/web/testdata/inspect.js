// What the walk of every screen looks for. Each check gives a list of faults, in words.

// DejaVu is wider than the fonts of any phone.
const wideFont = new CSSStyleSheet();
wideFont.replaceSync('body { font-family: "DejaVu Sans" !important; --serif: "DejaVu Serif" }');

const nameOf = (element) => [element.localName, ...element.classList].join(".");
const placeOf = (element) => `${nameOf(element.parentElement)} > ${nameOf(element)}`;

/** Words for a screen reader alone are clipped to nothing. */
const isOnlySpoken = (element) =>
  element !== null && (getComputedStyle(element).clipPath === "inset(50%)" || isOnlySpoken(element.parentElement));

function visibleTexts() {
  const walker = document.createTreeWalker(document.getElementById("app") ?? document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  return texts.filter(({ parentElement }) => parentElement.checkVisibility() && !parentElement.closest("svg") && !isOnlySpoken(parentElement));
}

function boxesOf(text, from = 0, to = text.length) {
  const range = new Range();
  range.setStart(text, from);
  range.setEnd(text, to);
  return [...range.getClientRects()].filter((box) => box.width > 0);
}

/** A line may end at a space, or after a hyphen, dash or slash. A web address may break anywhere. */
function brokenWords(text) {
  if (boxesOf(text).length < 2) return [];
  const prose = text.data.replace(/https?:\S+/g, (address) => " ".repeat(address.length));
  return [...prose.matchAll(/[^\s\-–—/]+/g)]
    .filter((word) => new Set(boxesOf(text, word.index, word.index + word[0].length).map((box) => box.top)).size > 1)
    .map(([word]) => `"${word}" is broken in ${placeOf(text.parentElement)}`);
}

/** Words that keep whole by running out of their box are no better. Only a scroller may hold more than it shows. */
function spills(text) {
  const boxes = boxesOf(text);
  for (let element = text.parentElement; element; element = element.parentElement) {
    const { display, overflowX, position } = getComputedStyle(element);
    if (overflowX === "auto" || overflowX === "scroll") break;
    if (display === "inline" || display === "contents") continue;
    const { left, right } = element.getBoundingClientRect();
    if (boxes.some((box) => box.left < left - 2 || box.right > right + 2))
      return [`"${text.data.slice(0, 30)}" runs out of ${placeOf(element)}`];
    if (position === "absolute" || position === "fixed") break;
  }
  return [];
}

window.inspect = {
  /** Widens the font and opens every fold. It gives a function that puts them back. */
  strain() {
    document.adoptedStyleSheets = [wideFont];
    const shut = [...document.querySelectorAll("details:not([open])")];
    const toggle = (open) => shut.map((fold) => fold.toggleAttribute("open", open));
    toggle(true);
    return () => {
 toggle(false);
 document.adoptedStyleSheets = [];
};
  },

  layout() {
    const { scrollWidth, clientWidth } = document.documentElement;
    const texts = visibleTexts();
    const sideways = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
    return [...sideways, ...texts.flatMap(brokenWords), ...texts.flatMap(spills)];
  },

  async access(options) {
    const lean = { resultTypes: ["violations"], preload: false, selectors: false };
    const { violations } = await window.axe.run(document, { ...options, ...lean });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}, ${nodes.length} times, first at ${nodes[0].html}: ${nodes[0].failureSummary}`);
  },
};

// Plays one phone in phones_test.go. It knows only what the screen says, and notes that for each write that it makes.

const all = (selector) => [...document.querySelectorAll(selector)];
const text = (element) => element?.textContent.replace(/\s+/g, " ").trim() ?? "";
const named = (name) => all("a, button").find((element) => text(element).startsWith(name));
const oneOf = (list, which) => list[which % list.length];
const moment = () => new Promise((resolve) => setTimeout(resolve, 5));
const marks = (said) => said.match(/Round \d+|note \d+/)?.[0];

async function until(holds) {
  do await moment();
  while (document.getElementById("app").inert || !holds());
}

/** What the screen showed for each write, by its idempotency key. */
const intents = {};
/** The keys in the order that they were kept, and the intent of the write that is being made. */
const keys = [];
let intended;

/** The unsent writes, by their ids. */
const waiting = new Map();

// The page turns a write into text as it keeps it, and the database hears of it only later.
const stringify = JSON.stringify;
JSON.stringify = (write, ...rest) => {
  if (write?.id && write.key && write.basis) {
    if (intended && !keys.includes(write.key)) intents[write.key] = intended;
    if (!keys.includes(write.key)) keys.push(write.key);
    if (write.undone) intents[write.key].givenUp = true;
    waiting.set(write.id, write);
  }
  return stringify(write, ...rest);
};

const remove = IDBObjectStore.prototype.delete;
IDBObjectStore.prototype.delete = function (name) {
  waiting.delete(name.replace(/^unsent[^:]*:/, ""));
  return remove.call(this, name);
};

function press(button, intent) {
  intended = intent;
  button.click();
  intended = undefined;
}

function type(label, value) {
  const input = all("input[type=text]").find((element) => text(element.labels[0]).includes(label));
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Fills in the adjustment that is opening, under a reason that no other has. */
async function fillIn(which, n, isCorrection) {
  await until(() => named("Save") || named("Try again"));
  if (named("Save")) {
    const before = all("input[type=text]").at(-1).value;
    const side = oneOf(all("input[type=radio]"), which);
    side.click();
    type("Points", "1");
    type("Reason", `note ${n}`);
    await moment();
    press(named("Save"), { says: `${text(side.labels[0])} +1: note ${n}`, replaces: isCorrection ? [before] : [] });
  } else {
    document.querySelector("a.back").click();
    await moment();
    location.hash = scoreboard;
  }
  await until(() => document.querySelector(".totals"));
}

const scoreboard = location.hash.split("?")[0];

const acts = {
  win(which) {
    const heading = all("h2").find((element) => text(element).startsWith("Who won round"));
    const winner = oneOf([...heading.nextElementSibling.querySelectorAll("button")], which);
    press(winner, { says: `Round ${text(heading).match(/\d+/)}: ${winner.querySelector(".who").lastChild.textContent} won`, replaces: [] });
  },
  adjust(which, n) {
    named("Adjust a total").click();
    return fillIn(which, n, false);
  },
  correct(which, n) {
    const links = all(".reasons").filter((element) => text(element).includes("note "));
    if (!links.length) return undefined;
    oneOf(links, which).querySelector("a.button").click();
    return fillIn(which, n, true);
  },
  undo() {
    const last = document.querySelector(".last");
    if (last) press(last.querySelector("button"), { givenUp: true, replaces: [marks(text(last.firstChild))] });
  },
  putBack() {
    const button = named("Put it back");
    if (button) press(button, { says: text(button.previousSibling).replace("Undone: ", ""), replaces: [] });
  },
  async answer(which) {
    await inStore(() => undefined);
    const box = document.querySelector(".scoreboard [role=alert]:has(button)");
    const first = waiting.get([...waiting.keys()].sort()[0]);
    if (!box || !first) return;
    const button = oneOf([...box.querySelectorAll("button")], which);
    const intent = intents[first.key] ?? { replaces: [] };
    if (/^(Keep theirs|Discard|Leave it)/.test(text(button))) intent.givenUp = true;
    if (text(button) === "Use mine") intent.replaces.push(marks(text(box.querySelector("dd"))));
    // Undoing from there on voids other entries under this write's key, so it is not tried here.
    if (!text(button).startsWith("Change it,")) button.click();
  },
};

window.player = {
  intents,
  outcome: "",
  start(act, which, n) {
    this.outcome = "";
    // Someone who is asked a question mostly answers it before going on.
    const work = async () => {
      if (act !== "answer" && which % 4) acts.answer(which >> 2);
      await moment();
      await acts[act](which, n);
      await moment();
    };
    work().then(
      () => (this.outcome = "done"),
      (error) => (this.outcome = error.stack),
    );
    return true;
  },
  /** Drops the stream and tries the outbox, as a phone does when it wakes. */
  reconnect: () => document.dispatchEvent(new Event("visibilitychange")),
  waitsFor() {
    dispatchEvent(new Event("online"));
    if (!waiting.size) return "nothing";
    return document.querySelector(".scoreboard [role=alert] button") && "an answer";
  },
};

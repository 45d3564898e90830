// Bringing in an old score sheet. Its parts are in import/.

/** @import { HouseRules } from "../../contract.js" */
/** @import { Child } from "../../core/dom.js" */
/** @import { League } from "../../sync/session.js" */
/** @import { Reply, Route, View } from "../../types.js" */
/** @import { Plan, Trial } from "./upload.js" */
import { Failure } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { update } from "../../core/view.js";
import { messageOf } from "../../core/words.js";
import { list, read } from "../../sync/reads.js";
import { allGames, openLeague } from "../../sync/session.js";
import { button, hint, link } from "../../ui/controls.js";
import { inputOf } from "../../ui/field.js";
import { actionButton } from "../../ui/form.js";
import { screen } from "../../ui/frame.js";
import { confirmRoles, questionsOnColumns, topOfFile } from "./columns.js";
import { GameChoice, gameFields } from "./game.js";
import { matchCount, matchesAsRead, remarks } from "./matches.js";
import { PastImports, pastImports } from "./past.js";
import { otherQuestions, settingFields, sheetField } from "./settings.js";
import { openSource } from "./source.js";
import { Upload } from "./upload.js";

/** @param {League} league @returns {Promise<GameChoice>} */
async function openGameChoice({ path }) {
  const [games, saved, played] = await Promise.all([
    allGames(),
    /** @type {Promise<HouseRules[]>} */ (list(`${path}/house-rules`)),
    /** @type {Promise<Reply<"listPadGames">>} */ (read(`${path}/pad-games`)),
  ]);
  return new GameChoice(games, saved, played.items);
}

/** @param {Route} route @returns {Promise<View>} */
export async function importScreen({ params }) {
  const league = await openLeague(params.league);
  const path = `${league.path}/imports`;
  /** @type {Upload | undefined} */
  let upload;
  let unreadable = "";
  const past = new PastImports(path, (id) => upload?.takenBack(id).then(update));
  const [game] = await Promise.all([openGameChoice(league), past.load()]);

  const pick = async (/** @type {File} */ file) => {
    const earlier = upload;
    upload = undefined;
    unreadable = "";
    try {
      const next = new Upload(path, await openSource(file), game);
      upload = next;
      update();
      await next.refresh();
      if (earlier) next.inherit(earlier);
      update();
      await next.refresh();
    } catch (failure) {
      unreadable = messageOf(failure);
    }
  };
  const store = async (/** @type {Upload} */ shown, /** @type {Trial} */ trial) => {
    await shown.store(trial);
    past.notice = "";
    // The matches are in, so a list that fails to come is no failure of the import.
    past.load().then(update, () => undefined);
  };
  return () =>
    screen(
      { title: "Import old scores", above: league.name, back: `${league.link}/settings` },
      upload?.stored && outcome(upload.stored, league),
      h(
        "fieldset.stack.import",
        { disabled: upload?.locked, oninput: () => upload?.refresh() },
        filePicker(upload, pick),
        h("div", { role: "alert" }, unreadable && h("p.notice.bad", {}, unreadable)),
        !upload?.stored && gameFields(game, Boolean(upload?.roles.some((role) => role.startsWith("game")))),
        upload && !upload.stored && reading(upload),
      ),
      upload && !upload.stored && preview(upload, store),
      pastImports(past),
    );
}

/** @param {Upload | undefined} upload @param {(file: File) => unknown} pick @returns {Child} */
function filePicker(upload, pick) {
  const oninput = (/** @type {Event} */ event) => {
    event.stopPropagation();
    const [file] = inputOf(event).files ?? [];
    inputOf(event).value = ""; // or picking the same file again, once it is corrected, would not be heard
    return file && pick(file);
  };
  const name = !upload?.stored && upload?.source.file.name;
  const label = upload?.stored ? "Import another file" : name ? "Pick again" : "Pick a spreadsheet";
  return [
    !upload && hint("A CSV file or an Excel workbook. You will see how it reads before anything is stored."),
    h(
      "div.row",
      {},
      name && h("strong.file-name", {}, name),
      h(
        `label.button.file-picker.${upload ? "" : "primary"}`,
        {},
        h("span", {}, label),
        h("input", { type: "file", oninput }),
      ),
    ),
  ];
}

/** @param {Upload} upload @returns {Child} */
const reading = (upload) => [
  sheetField(upload),
  upload.proposed.length > 0 && topOfFile(upload),
  questionsOnColumns(upload),
  settingFields(upload),
  otherQuestions(upload).map((text) => h("p.notice.warn", { role: "alert" }, text)),
  confirmRoles(upload),
];

/** @param {Upload} upload @returns {string | undefined} what stands between the file and its matches */
function nextStep({ game, trial }) {
  if (!game.id && trial?.questions.some(({ about }) => about === "game")) return "Choose the game to see the matches.";
  if (game.lacksName) return "Name the game to see the matches.";
  return trial?.questions.length ? "The matches will show here once that is settled." : undefined;
}

/**
 * While a dry run is under way the last one stays, faded, so that the screen does not jump. It cannot be stored.
 * @param {Upload} upload @param {(upload: Upload, trial: Trial) => unknown} store @returns {Child}
 */
function preview(upload, store) {
  const { trial, current } = upload;
  const plan = upload.game.lacksName ? undefined : trial?.plan;
  const failure = current?.failure;
  return h(
    "section.stack",
    { "aria-label": "The matches as read" },
    h("p.hint", { role: "status" }, current ? nextStep(upload) : "Reading the file…"),
    failure !== undefined && [
      h("p.notice.bad", { role: "alert" }, messageOf(failure)),
      failure instanceof Failure && failure.retryable && button("Try again", () => upload.retry()),
    ],
    plan && h(`div.stack.${current ? "" : "outdated"}`, { inert: !current }, matchesAsRead(plan)),
    current &&
      plan &&
      plan.matches > 0 &&
      actionButton(`Import ${matchCount(plan)}`, () => store(upload, current), {
        style: "primary",
        about: current.key,
      }),
  );
}

/** @param {Plan} stored @param {League} league @returns {Child} */
const outcome = (stored, league) =>
  h(
    "section.panel.stack",
    { role: "status", mounted: () => scrollTo(0, 0) },
    h("h2.statement", {}, stored.matches > 0 ? `Imported ${matchCount(stored)}` : "Nothing new was added"),
    remarks(stored),
    link("See the standings", `${league.link}/standings?season=all`, "primary"),
  );

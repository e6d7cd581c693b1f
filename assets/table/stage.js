// The regions of the screen, and drawing a scene into them. A region is redrawn only when it changes.

import { blocks, fitCards, parts } from "./blocks.js";
import { board } from "./board.js";
import { button } from "./controls.js";
import { fill, h, markScrollers, renew } from "./dom.js";
import { icon } from "./icons.js";
import { shapeOf } from "./inputs.js";
import { sheetBody } from "./sheets.js";
import { withYaku } from "./yaku-names.js";

const THREE_LINES = 150; // The characters that a phone shows beside a board at full size.

const REGIONS = {
  status: "div.status",
  middle: "div.middle.scrolls",
  prompt: "section.prompt.paper",
  say: "div.say.scrolls",
  tools: "div.tools",
  side: "aside.side.scrolls",
};

/** The cards come first: the panel beside them waits until they are on the screen. */
const afterPaint = (work) => (document.hidden ? work() : requestAnimationFrame(() => setTimeout(work)));

export class Stage {
  #drawn = {};
  #last = {};
  #marking = 0;
  #scrolledOn = false; // Asking the coach's words whether they have scrolled would lay the page out early.
  #roomForSide = matchMedia("(width >= 900px) and (height >= 480px)"); // As in stage.css.

  constructor(table) {
    this.table = table;
    for (const [name, selector] of Object.entries(REGIONS)) this[name] = h(selector);
    this.say.addEventListener("scroll", () => (this.#scrolledOn = this.say.scrollTop > 0));
    this.banner = h("div.banner", { "aria-hidden": "true" });
    this.live = h("div.unseen", { "aria-live": "polite", "aria-atomic": "true", role: "status" });
    this.wait = h("div.wait", { "aria-hidden": "true" });
    const desk = h("div.desk.paper", {}, this.say, this.tools, this.side);
    this.complaint = h("p.complaint", { role: "alert", onclick: () => this.complaint.remove() });
    fill(table.root, this.status, this.middle, this.banner, this.prompt, desk, this.live, this.wait);
    new ResizeObserver(() => {
      this.#drawSide();
      this.measure();
    }).observe(table.root);
  }

  draw(scene) {
    const { root } = this.table;
    root.classList.toggle("has-board", Boolean(scene.board));
    root.classList.toggle("roomy", Boolean(scene.roomy));
    root.classList.toggle("explains", Boolean(scene.explains));
    root.classList.toggle("snug", Boolean(scene.explains && scene.snug));
    const { title, detail, pips, leave } = scene;
    this.#region("status", [title, detail, pips, leave], () => [
      leave && button({ ...leave, icon: "close", style: "leave" }, this.table),
      title && h("h1", {}, title),
      pips && progress(pips),
      detail && h("span.detail", {}, detail),
      leave && this.table.effects.soundSwitch(),
    ]);
    if (scene.board) this.drawBoard(scene.board);
    else this.#region("middle", [this.table.data.screen, scene.blocks], () => blocks(scene.blocks, this.table));
    this.drawPrompt(scene.prompt);
    this.speak(scene.say, scene.tone);
    this.#region("tools", scene.buttons, () => scene.buttons?.map((each) => button(each, this.table)));
    const first = !this.#last.side;
    this.#last = scene;
    if (first) this.#drawSide();
    else afterPaint(() => this.#drawSide());
    this.measure();
  }

  #drawSide() {
    const { side, side_title: title } = this.#last;
    const heading = [title ?? "", () => h("h2", {}, title)];
    renew(this.side, side?.length && this.#roomForSide.matches ? [heading, ...parts(side, this.table)] : []);
    this.side.setAttribute("aria-label", title ?? "More");
    this.#markScrollers();
  }

  drawBoard(spec) {
    delete this.#drawn.middle;
    renew(this.middle, [board(spec, this.table)]);
  }

  drawPrompt(sheet) {
    this.#region("prompt", sheet, () => {
      const toggle = () => {
        const folded = this.prompt.classList.toggle("folded");
        fold.setAttribute("aria-expanded", String(!folded));
        fold.textContent = folded ? "Show" : "See the table";
      };
      const fold = h("button.fold", { type: "button", "aria-expanded": "true", onclick: toggle }, "See the table");
      this.prompt.className = `prompt paper ${sheet?.style ?? ""}`;
      this.prompt.setAttribute("aria-label", sheet?.title ?? "");
      return sheet && sheetBody(sheet, this.table, fold);
    });
  }

  drawBanner(sheet) {
    fill(this.banner, sheet && h("div.paper", {}, h("b", {}, withYaku(sheet.title, this.table)), blocks(sheet.blocks, this.table, true)));
  }

  /** Set the coach's words. With `inspect`, offer a closer look at the card that they are about, and with `offer` a button. */
  speak(words, tone = "", inspect = null, offer = null) {
    const list = typeof words === "string" ? [{ type: "Text", text: words }] : words;
    const closer = inspect && h("button.closer", { type: "button", "aria-label": "Inspect this card", onclick: inspect }, icon("zoom"));
    this.say.dataset.tone = tone;
    this.say.classList.toggle("wordy", typeof words === "string" && words.length > THREE_LINES);
    this.#region("say", [list, Boolean(inspect), offer], () => {
      if (this.#scrolledOn) this.say.scrollTop = 0;
      return [closer, offer && button(offer, this.table), blocks(list, this.table)];
    });
    this.#markScrollers();
  }

  /** Show a problem over the top of the table, where it takes the place of nothing. A tap dismisses it. */
  complain(text) {
    this.complaint.textContent = text;
    if (text) this.table.root.append(this.complaint);
    else this.complaint.remove();
  }

  announce(...sentences) {
    const text = sentences.filter(Boolean).join(" ");
    if (text !== this.live.textContent) this.live.textContent = text;
  }

  measure() {
    fitCards(this.middle);
    this.#markScrollers();
  }

  invalidate() {
    this.#drawn = {};
    fill(this.middle);
    fill(this.side);
  }

  /** It needs the layout, so it waits for the frame in which the browser works that out anyway. */
  #markScrollers() {
    cancelAnimationFrame(this.#marking);
    this.#marking = requestAnimationFrame(() => markScrollers(this.table.root));
  }

  #region(name, data, build) {
    const drawn = shapeOf(data);
    if (this.#drawn[name] === drawn) return;
    this.#drawn[name] = drawn;
    fill(this[name], build());
  }
}

function progress(pips) {
  const now = pips.indexOf("now") + 1 || pips.filter((pip) => pip !== "todo").length;
  const attributes = { role: "img", "aria-label": `Step ${now} of ${pips.length}` };
  return h("span.pips", attributes, pips.map((pip) => h("i", { class: `pip-${pip}` })));
}

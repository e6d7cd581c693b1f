// The table: it shows the server's scenes, plays the frames between them, and reports what the learner does.

import { inspection } from "./cards.js";
import { Choosing } from "./choosing.js";
import { askForFile, report, showAddress } from "./connection.js";
import { chooseFile, download } from "./controls.js";
import { all, h } from "./dom.js";
import { Effects } from "./effects.js";
import { Focus } from "./focus.js";
import { nameChoices, setValues, shapeOf } from "./inputs.js";
import { beat, glide, land } from "./motion.js";
import { Outbox } from "./outbox.js";
import { Presses } from "./patience.js";
import { Sheets } from "./sheets.js";
import { Shield } from "./shield.js";
import { Stage } from "./stage.js";

const PATIENCE = 8000;
const GLIDE = 0.55; // The share of a beat that a card is in the air.

/** The server leaves out a frame's zones that the frame before also had. */
function wholeFrames(frames) {
  let zones = [];
  return frames.map((frame) => {
    zones = frame.board.zones.map((zone, index) => zone ?? zones[index]);
    return { ...frame, board: { ...frame.board, zones } };
  });
}

export class Table {
  scene = {};
  pending = null; // The timer that sends the clicks again if the server doesn't answer.
  outbox = new Outbox();
  retired = new Set();
  unfolded = new Set();
  #film = null; // The timer for the next frame.
  #awaited = 0; // The serial of the last click that was sent.
  #followUp = null; // The match that was tapped along with a card from the hand.
  #firstClickScreen = null;

  constructor() {
    this.root = h("div.table", { tabindex: "-1" });
    this.stage = new Stage(this);
    this.sheets = new Sheets(this);
    this.focus = new Focus(this.root);
    this.choosing = new Choosing(this.root);
    this.presses = new Presses(this.root);
    this.effects = new Effects(this);
    this.shield = new Shield(this.root);
    this.root.addEventListener("click", (event) => this.#intercept(event), true);
    this.root.addEventListener("click", ({ target }) => target.closest("button, a, dialog") || this.#putDown());
    this.root.addEventListener("keydown", (event) => this.#key(event));
  }

  get idle() {
    return !this.pending && !this.#film;
  }

  get playing() {
    return Boolean(this.#film);
  }

  get asking() {
    return this.outbox.clicks.length > 0;
  }

  get #moving() {
    return this.outbox.clicks.some((click) => click.move !== undefined);
  }

  get ply() {
    return this.data?.ply ?? 0;
  }

  update(data, catalogue, send) {
    const before = this.data;
    const restarted = data.ticket !== before?.ticket;
    const look = ({ board, blocks, prompt }) => shapeOf([board, blocks, prompt]);
    const same = restarted ? before && look(before.scene) === look(data.scene) : data.screen === before.screen;
    const moved = !same || data.ply !== before.ply;
    const lost = restarted && this.outbox.restart(same ? data.ply : null) && data.address === before.address;
    if (catalogue !== this.catalogue || data.settings.japanese_names !== before.settings.japanese_names) this.stage.invalidate();
    Object.assign(this, { data, catalogue, send, scene: data.scene });
    this.problem = lost ? "The connection was lost. Check that your last tap counted." : data.problem;
    this.outbox.acknowledge(data.heard, Boolean(data.problem && this.root.querySelector("dialog[open]")));
    if (restarted || data.heard >= this.#awaited) {
      clearTimeout(this.pending);
      this.pending = null;
    }
    this.stage.wait.classList.toggle("asking", this.asking);
    report("answered");
    if (before && !restarted && data.trouble !== before.trouble) report("saving-changed");
    showAddress(data.address);
    this.root.classList.add(this.scene.flows ? "flow" : "stage");
    this.root.classList.toggle("no-months", !data.settings.month_labels);
    this.root.classList.toggle("no-kinds", !data.settings.kind_labels);
    this.root.toggleAttribute("data-table", !this.scene.flows);
    this.effects.followSwitch();
    if (!moved && this.#film) return this.#flush();

    clearTimeout(this.#film);
    this.#film = null;
    this.choosing.drop();
    this.root.dataset.ply = this.ply;
    if (restarted) this.settled = null;
    const frames = same ? [] : this.scene.frames;
    const length = beat(data.settings.speed);
    this.narration = frames.map((frame) => frame.say);
    this.fresh ||= !same;
    this.effects.expect(frames);
    if (frames[0]?.board && length) this.#play(wholeFrames(frames), length);
    else this.#settle(0);
  }

  #play([frame, ...rest], length) {
    if (!frame) return this.#settle(length * GLIDE);
    this.#film = setTimeout(() => this.#play(rest, length), length * (frame.hold ?? 1));
    this.#wait();
    const redraw = () => this.stage.draw({ ...this.scene, ...this.#during(frame) });
    glide(this.stage.middle, redraw, length * GLIDE, frame.origin);
    this.stage.drawBanner(frame.banner);
    this.effects.show(frame, length, length * GLIDE);
    this.sheets.refresh();
    this.focus.restore({ park: true });
  }

  /** A frame keeps the surroundings that were last shown, which give nothing away that is still to come. */
  #during(frame) {
    const { side, buttons, explains, detail, roomy } = this.settled ?? this.scene;
    this.line = frame.say ?? this.line;
    const disabled = buttons?.map((each) => ({ ...each, disabled: true }));
    const title = this.scene.title_in_play ?? this.scene.title;
    const room = this.scene.explains && { explains, roomy }; // The board shrinks only once the cards have come to rest.
    return { title, detail, ...room, board: frame.board, say: this.line ?? "", tone: "", prompt: undefined, side, buttons: disabled };
  }

  #settle(duration) {
    const animated = Boolean(this.#film);
    clearTimeout(this.#film);
    this.#film = null;
    this.settled = this.scene;
    const redraw = () => this.stage.draw(this.scene);
    if (duration) glide(this.stage.middle, redraw, duration);
    else {
      land(this.stage.middle);
      redraw();
    }
    this.stage.drawBanner(null);
    this.effects.settle(!duration);
    const tapping = `${this.scene.on_pick}:`;
    if (this.fresh || this.scene.on_pick) this.choosing.resetPicks();
    for (const { action } of this.outbox.clicks) if (action?.startsWith(tapping)) this.choosing.toggle(action.slice(tapping.length));
    if (this.fresh && !this.scene.board) this.stage.middle.scrollTop = 0;
    this.choosing.showPicks();
    this.root.dataset.state = this.asking ? "waiting" : this.scene.state;
    this.sheets.refresh();
    this.showValues();
    this.#complain(this.problem);
    this.focus.restore();
    if (this.fresh) this.shield.raise(animated);
    if (!this.scene.flows) this.#narrate();
    this.fresh = false;
    this.#catchUp();
  }

  showValues() {
    setValues(this.root, this.scene, this.outbox.values);
  }

  #complain(text) {
    this.stage.complain(this.sheets.complain(text) ? "" : text);
  }

  #narrate() {
    const { stage } = this;
    const asked = this.fresh && !this.scene.board ? all(stage.middle, ":scope > .heading, :scope > .text") : [];
    const read = [...asked, ...all(stage.prompt, "h2, .text"), ...stage.say.children].map((each) => each.textContent);
    stage.announce(...this.narration, ...read.filter((text) => !this.narration.includes(text)));
  }

  #catchUp() {
    const move = this.#followUp;
    if (!this.asking) this.#followUp = null;
    if (move && !this.asking && this.root.querySelector(`.board [data-move="${move}"]`)) this.#report({ move });
    else this.#flush();
  }

  #wait() {
    this.root.dataset.state = "waiting";
  }

  request(action, file) {
    this.#report({ action, file });
  }

  edit(spec, value) {
    this.outbox.edit(spec.name, value);
    nameChoices(this.root);
    if (spec.action) this.request(spec.action);
  }

  /** Every click is queued with the ply that it was made at. The server decides whether it still counts. */
  #report(click) {
    if (click.move !== undefined) this.focus.forget();
    this.outbox.add({ ply: this.ply, picked: this.choosing.picks, ...click });
    this.#flush();
  }

  #flush() {
    if (!this.asking || !this.root.isConnected) return;
    this.#wait();
    this.stage.wait.classList.add("asking");
    if (this.pending) return;
    const clicks = this.outbox.batch;
    this.#awaited = clicks.at(-1).serial;
    this.pending = setTimeout(() => {
      this.pending = null;
      if (!this.root.isConnected) return;
      this.#complain("The server hasn't answered yet. Your tap will be sent again.");
      report("silent");
      this.#flush();
    }, PATIENCE);
    this.send({ ticket: this.data.ticket, still: !beat(this.data.settings.speed), clicks });
  }

  tapCard(face, element) {
    const { lifted } = this.choosing;
    const entry = this.catalogue.get(face.id);
    if (face.pick !== undefined) return this.#pick(face.pick);
    if (face.preview && this.#moving) return;
    if (lifted?.spec.targets?.includes(face.id) && !this.#moving) {
      this.#followUp = face.id;
      this.#report({ move: lifted.spec.move });
    } else if (face.refusal) {
      this.choosing.drop();
      this.#tell(face.refusal, "wrong");
    } else if (face.move === undefined) {
      this.inspect(entry);
    } else if (face.preview && lifted?.element !== element) {
      this.choosing.lift(element, face);
      const offer = this.scene.on_lift && { ...this.scene.on_lift, action: `${this.scene.on_lift.action}:${face.move}` };
      this.#tell(face.preview, "", entry?.month && (() => this.inspect(this.catalogue.get(this.choosing.lifted.spec.id))), offer);
    } else {
      this.#report({ move: face.move });
    }
  }

  press(spec, element) {
    if (spec.pick !== undefined) return this.#pick(spec.pick);
    if (spec.opens) return this.sheets.show(spec.opens);
    if (spec.saves) return download(spec.saves);
    if (spec.downloads) return this.#download(spec.action, element);
    if (spec.prints) return print();
    if (spec.upload) return this.#upload(spec.action);
    if (spec.needs_picks && this.choosing.picks.length === 0) return;
    if (spec.confirm && this.choosing.lifted?.element !== element) {
      this.choosing.lift(element, spec);
      this.shield.raise(true);
      return this.#tell(spec.confirm, "wrong");
    }
    if (spec.move !== undefined || spec.action !== undefined) this.#report({ move: spec.move, action: spec.action });
    if (!spec.closes) return;
    this.sheets.close();
    this.shield.raise();
  }

  /** The file follows the choices as they are now, whether or not the server has heard of them. */
  async #download(action, element) {
    if (element.getAttribute("aria-busy")) return;
    element.setAttribute("aria-busy", "true");
    const click = { serial: 0, ply: this.ply, action, values: this.outbox.values };
    await askForFile({ ticket: this.data.ticket, clicks: [click] }).then(download, (error) => this.#complain(error.message));
    element.removeAttribute("aria-busy");
  }

  #upload(action) {
    chooseFile(this.data.maxUpload, (file) => {
      this.sheets.close();
      this.#report({ action, file });
    });
  }

  inspect(entry) {
    this.sheets.showLocal({ title: entry.name, element: inspection(entry, this) });
  }

  #pick(value) {
    this.choosing.toggle(value);
    if (this.scene.on_pick) this.request(`${this.scene.on_pick}:${value}`);
  }

  #tell(words, tone, inspect, offer) {
    this.stage.speak(words, tone, inspect, offer);
    this.stage.announce(words);
  }

  #putDown() {
    if (!this.idle || this.scene.flows) return;
    this.choosing.drop();
    this.stage.speak(this.scene.say, this.scene.tone);
  }

  /** A tap during the frames only skips them, and the second half of a double click can't act on a new scene. */
  #intercept(event) {
    if (event.detail <= 1) this.#firstClickScreen = this.data.screen;
    const skips = this.#film && !event.target.closest("dialog");
    const doubled = event.detail === 2 && this.#firstClickScreen !== this.data.screen;
    if (!skips && !doubled) return;
    event.stopPropagation();
    event.preventDefault();
    if (skips && !doubled) this.#settle(0);
  }

  #key(event) {
    if (event.target.closest("dialog")) return;
    if (this.#film && ["Enter", " ", "Escape"].includes(event.key) && !event.repeat) {
      event.preventDefault();
      this.#settle(0);
    } else if (event.key === "Escape") this.#putDown();
    else if (["Enter", " "].includes(event.key) && (event.repeat || this.shield.blocksKeys) && event.target.matches("button")) event.preventDefault();
  }
}

"use strict";

// The scene, from html.cpp. Cells are numbered in reading order within the window.
//   kinds, symbols  a character for each cell: . open, # wall, o outside, S, G; and its own symbol
//   states          pairs of cell and layer
//   events          pairs of (4 × state + 2 if from the goal + 1 if explored) and distance
//   route, claimed  cells, with -1 for those outside the window
const scene = JSON.parse(document.getElementById("data").textContent);
const element = (id) => document.getElementById(id);
const cellCount = scene.rows * scene.cols;
const stateCount = scene.states.length / 2;
const cellOf = (state) => scene.states[2 * state];

const [UNSEEN, FRONTIER, SETTLED] = [0, 1, 2];

/** The search after some number of steps. A step explores one state and reaches its neighbours. */
class Replay {
  constructor() {
    // Where each step's events end; step 0 only reaches the sources.
    this.ends = [];
    for (let at = 0; at < scene.events.length; at += 2) {
      if (scene.events[at] % 2 === 1) this.ends.push(at);
    }
    this.ends.push(scene.events.length);
    this.lastStep = this.ends.length - 1;
    this.rewind();
  }

  rewind() {
    this.at = 0;
    this.current = -1;
    this.status = new Uint8Array(stateCount);
    this.backward = new Uint8Array(stateCount);
    this.distance = new Float64Array(stateCount);
  }

  seek(step) {
    this.step = Math.max(0, Math.min(this.lastStep, step));
    if (this.ends[this.step] < this.at) this.rewind();
    for (; this.at < this.ends[this.step]; this.at += 2) {
      const code = scene.events[this.at];
      const distance = scene.events[this.at + 1];
      const state = code >> 2;
      const explored = code & 1;
      const backward = (code >> 1) & 1;
      const improves = this.backward[state] === backward && distance < this.distance[state];
      if (explored) this.current = state;
      if (!explored && this.status[state] !== UNSEEN && !improves) continue;
      this.status[state] = explored ? SETTLED : FRONTIER;
      this.backward[state] = backward;
      this.distance[state] = distance;
    }
  }

  distanceText(state) {
    return scene.unit === 1 ? String(this.distance[state]) : (this.distance[state] / scene.unit).toFixed(2);
  }
}

/** Paints a pixel for each cell and scales it up, which stays quick on large boards. */
class BoardView {
  constructor(canvas) {
    this.canvas = canvas;
    this.pixels = new ImageData(scene.cols, scene.rows);
    this.buffer = Object.assign(document.createElement("canvas"), { width: scene.cols, height: scene.rows });
    const style = getComputedStyle(document.documentElement);
    this.color = (name) => style.getPropertyValue(`--${name}`).trim();
    const pixel = (name) => {
      const channels = this.color(name).match(/\w\w/g).map((hex) => parseInt(hex, 16));
      return new Uint32Array(new Uint8Array([...channels, 255]).buffer)[0];
    };
    const [open, wall, outside] = ["open", "wall", "outside"].map(pixel);
    this.ground = Uint32Array.from(scene.kinds, (kind) => (kind === "#" ? wall : kind === "o" ? outside : open));
    this.statusPixels = [[], ["frontier", "frontier-back"].map(pixel), ["settled", "settled-back"].map(pixel)];
    this.resize();
  }

  resize() {
    const fit = Math.min((innerWidth - 60) / scene.cols, (innerHeight - 190) / scene.rows);
    this.pitch = Math.max(Math.max(scene.rows, scene.cols) > 8000 ? 0.25 : 1, Math.min(56, Math.floor(fit)));
    this.canvas.width = scene.cols * this.pitch;
    this.canvas.height = scene.rows * this.pitch;
    this.context = this.canvas.getContext("2d");
    Object.assign(this.context, { imageSmoothingEnabled: false, textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  }

  cellAt(x, y) {
    const within = (offset, count) => Math.max(0, Math.min(count - 1, Math.floor(offset / this.pitch)));
    return within(y, scene.rows) * scene.cols + within(x, scene.cols);
  }

  point(cell, right = 0.5, down = 0.5) {
    return [((cell % scene.cols) + right) * this.pitch, (Math.floor(cell / scene.cols) + down) * this.pitch];
  }

  draw(replay) {
    const colors = new Uint32Array(this.pixels.data.buffer);
    colors.set(this.ground);
    // The frontier goes on top, as a cell may hold states of both kinds.
    for (const status of [SETTLED, FRONTIER]) {
      for (let state = 0; state < stateCount; ++state) {
        if (replay.status[state] === status) colors[cellOf(state)] = this.statusPixels[status][replay.backward[state]];
      }
    }
    this.buffer.getContext("2d").putImageData(this.pixels, 0, 0);
    this.context.drawImage(this.buffer, 0, 0, this.canvas.width, this.canvas.height);

    this.drawLines();
    if (replay.step === replay.lastStep) {
      this.drawRoute(scene.route, "route", 0.5, []);
      this.drawRoute(scene.claimed, "claim", 0.68, [6, 4]);
      for (const cell of scene.badStep) this.write("✕", this.point(cell), Math.max(20, 0.8 * this.pitch), "claim");
    } else if (replay.current >= 0) {
      Object.assign(this.context, { strokeStyle: this.color("ink"), lineWidth: 2 });
      this.context.strokeRect(...this.point(cellOf(replay.current), 0, 0), this.pitch, this.pitch);
    }
    this.drawEnds();
    if (this.pitch >= 24) this.drawLabels(replay);
  }

  drawLines() {
    for (let row = 1; row < scene.rows; ++row) {
      const endsFloor = scene.rowsPerFloor > 0 && (scene.first[0] + row) % scene.rowsPerFloor === 0;
      this.context.fillStyle = endsFloor ? this.color("ink") : "#00000020";
      if (endsFloor || this.pitch >= 8) this.context.fillRect(0, row * this.pitch, this.canvas.width, endsFloor ? 3 : 1);
    }
    this.context.fillStyle = "#00000020";
    for (let col = 1; col < scene.cols && this.pitch >= 8; ++col) this.context.fillRect(col * this.pitch, 0, 1, this.canvas.height);
  }

  drawRoute(cells, color, offset, dashes) {
    Object.assign(this.context, { strokeStyle: this.color(color), lineWidth: Math.max(2, this.pitch / 10) });
    this.context.setLineDash(dashes);
    this.context.beginPath();
    cells.forEach((cell, step) => {
      if (cell >= 0) this.context[cells[step - 1] >= 0 ? "lineTo" : "moveTo"](...this.point(cell, offset, offset));
    });
    this.context.stroke();
    this.context.setLineDash([]);
  }

  drawEnds() {
    for (const { 0: letter, index: cell } of scene.kinds.matchAll(/[SG]/g)) {
      this.context.fillStyle = this.color(letter === "S" ? "start" : "goal");
      this.context.beginPath();
      this.context.arc(...this.point(cell), Math.max(7, this.pitch / 5), 0, 2 * Math.PI);
      this.context.fill();
      this.write(letter, this.point(cell), Math.max(10, this.pitch / 4), "ink");
    }
  }

  drawLabels(replay) {
    const nearest = new Map();
    for (let state = 0; state < stateCount; ++state) {
      const rival = nearest.get(cellOf(state));
      const isNearer = rival === undefined || replay.distance[state] < replay.distance[rival];
      if (replay.status[state] !== UNSEEN && isNearer) nearest.set(cellOf(state), state);
    }
    for (const [cell, state] of nearest) this.write(replay.distanceText(state), this.point(cell, 0.27, 0.2), this.pitch / 4, "ink");
    for (let cell = 0; cell < cellCount; ++cell) this.write(scene.symbols[cell], this.point(cell, 0.82, 0.8), this.pitch / 3, "claim");
  }

  write(text, [x, y], size, color) {
    Object.assign(this.context, { font: `${size}px Helvetica, Arial, sans-serif`, fillStyle: this.color(color) });
    this.context.fillText(text, x, y);
  }
}

const replay = new Replay();
const view = new BoardView(element("board"));
let timer = null;
let hovered = -1;

function cellName(cell) {
  return `(${scene.first[0] + Math.floor(cell / scene.cols)},${scene.first[1] + (cell % scene.cols)})`;
}

function stateName(state) {
  return `${cellName(cellOf(state))} ${scene.layers[scene.states[2 * state + 1]]}`.trim();
}

function showHover() {
  element("hover").hidden = hovered < 0;
  if (hovered < 0) return;
  const lines = [];
  for (let state = 0; state < stateCount; ++state) {
    if (cellOf(state) !== hovered || replay.status[state] === UNSEEN) continue;
    const origin = replay.backward[state] ? "to the goal" : "from the start";
    lines.push(`${stateName(state)}: ${replay.distanceText(state)} ${origin}, ${replay.status[state] === SETTLED ? "settled" : "frontier"}`);
  }
  element("hover").textContent = lines.join("\n") || `${cellName(hovered)}: ${scene.kinds[hovered] === "#" ? "wall" : "not reached"}`;
}

function show(step) {
  replay.seek(step);
  view.draw(replay);
  const explores = replay.current < 0 ? "" : `, exploring ${stateName(replay.current)} at ${replay.distanceText(replay.current)}`;
  element("slider").value = replay.step;
  element("status").textContent = `${scene.algorithm}: step ${replay.step} of ${replay.lastStep}${explores}.`;
  element("result").textContent = replay.step === replay.lastStep ? `Result: ${scene.result}` : "";
  showHover();
}

function pause() {
  clearInterval(timer);
  timer = null;
  element("play").textContent = "Play";
}

/** A short search plays at six steps a second, and a long one in twelve seconds. */
function togglePlay() {
  if (timer !== null) return pause();
  const firstStep = replay.step === replay.lastStep ? 0 : replay.step;
  const stepsPerSecond = Math.max(6, replay.lastStep / 12);
  const began = performance.now();
  element("play").textContent = "Pause";
  timer = setInterval(() => {
    show(firstStep + Math.floor(((performance.now() - began) / 1000) * stepsPerSecond));
    if (replay.step === replay.lastStep) pause();
  }, 16);
}

function jumpTo(step) {
  pause();
  show(step);
}

const actions = [
  ["first", "Home", () => jumpTo(0)],
  ["back", "ArrowLeft", () => jumpTo(replay.step - 1)],
  ["play", " ", togglePlay],
  ["forward", "ArrowRight", () => jumpTo(replay.step + 1)],
  ["last", "End", () => jumpTo(replay.lastStep)],
];
for (const [id, key, action] of actions) {
  element(id).addEventListener("click", action);
  addEventListener("keydown", (event) => {
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey || pressesButton) return;
    event.preventDefault();
    action();
  });
}
element("slider").addEventListener("input", (event) => jumpTo(Number(event.target.value)));
element("board").addEventListener("mousemove", (event) => {
  hovered = view.cellAt(event.offsetX, event.offsetY);
  Object.assign(element("hover").style, { left: `${event.clientX + 14}px`, top: `${event.clientY + 14}px` });
  showHover();
});
element("board").addEventListener("mouseleave", () => {
  hovered = -1;
  showHover();
});
addEventListener("resize", () => {
  view.resize();
  show(replay.step);
});

document.title = element("title").textContent = scene.title;
element("slider").max = replay.lastStep;
element("claim").textContent = scene.claim && `dashed: the solver's route, ${scene.claim}`;
for (const entry of document.querySelectorAll(".two-way")) entry.hidden = scene.algorithm !== "bidirectional";
show(0);

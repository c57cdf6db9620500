// The style and script inside every replay. They are text here, because this package has no DOM.

export const PLAYER_STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { margin: 0 auto; padding: 0 16px 16px; max-width: 1400px }
h1 { font-size: 1.3rem; overflow-wrap: anywhere }
p { margin: 4px 0 }
ul, nav, main { display: flex; flex-wrap: wrap; gap: 8px 16px; padding: 0 }
li { display: flex; gap: 8px; align-items: center }
li svg { flex: none }
nav { gap: 8px; align-items: center }
button { font: inherit; padding: 4px 12px }
#slider { flex: 1; min-width: 140px }
#note { min-height: 3em; margin-top: 8px; font-weight: 600 }
figure { flex: 1 1 300px; min-width: 0; margin: 0; max-width: max-content; max-height: 75vh; overflow: auto }
figure svg { display: block }
body:has(#fit:checked) figure svg { max-width: 100%; max-height: 75vh; height: auto }
`;

/** `steps` holds four numbers a step: the panel, the row, the column and an index into `kinds`. */
export const PLAYER_SCRIPT = `
const { cell, corners, kinds, steps } = JSON.parse(document.getElementById("data").textContent);
const total = steps.length / 4;
const figures = [...document.querySelectorAll("figure")];
const layers = figures.map((figure) =>
  [...figure.querySelectorAll("[data-ink]")].map((path) => [path, path.getAttribute("d")]));
const [slider, note, play] = ["slider", "note", "play"].map((id) => document.getElementById(id));
let shown = 0;
let timer;

function show(wanted) {
  shown = Math.max(0, Math.min(total, wanted));
  const added = figures.map(() => ({}));
  const add = (panel, ink, path) => (added[panel][ink] = (added[panel][ink] ?? "") + path);
  let current;
  note.textContent = "Step 0 of " + total + ". Step with the buttons or the arrow keys.";
  for (let step = 0; step < total; step++) {
    const [panel, row, col, index] = steps.slice(4 * step, 4 * step + 4);
    const [text, marks, reveals] = kinds[index];
    const x = (col - corners[panel].col) * cell;
    const y = (row - corners[panel].row) * cell;
    const box = (cells) => "M" + x + " " + y + "h" + cells * cell + "v" + cell + "H" + x + "z";
    if (step >= shown) {
      if (reveals) add(panel, "cover", box(reveals));
      continue;
    }
    for (const [ink, dx, dy, path] of marks) add(panel, ink, "M" + (x + dx) + " " + (y + dy) + path);
    if (step === shown - 1) {
      current = figures[panel];
      add(panel, "cursor", box(1));
      note.textContent =
        "Step " + shown + " of " + total + ". Row " + (row + 1) + ", column " + (col + 1) + ": " + text + ".";
    }
  }
  layers.forEach((paths, panel) => {
    for (const [path, fixed] of paths) {
      const wanted = fixed + (added[panel][path.dataset.ink] ?? "");
      if (path.getAttribute("d") !== wanted) path.setAttribute("d", wanted);
    }
  });
  slider.value = shown;
  if (current) follow(current);
  if (shown === total) pause();
}

function follow(figure) {
  const frame = figure.getBoundingClientRect();
  const cursor = figure.querySelector("[data-ink=cursor]").getBoundingClientRect();
  if (cursor.left < frame.left || cursor.right > frame.right - 20) figure.scrollLeft += cursor.left - frame.left - frame.width / 2;
  if (cursor.top < frame.top || cursor.bottom > frame.bottom - 20) figure.scrollTop += cursor.top - frame.top - frame.height / 2;
}

function pause() {
  timer = clearInterval(timer);
  play.textContent = "Play";
}

function jump(step) {
  pause();
  show(step);
}

play.onclick = () => {
  if (timer) return pause();
  if (shown === total) show(0);
  play.textContent = "Pause";
  timer = setInterval(() => show(shown + Math.ceil(total / 400)), total > 100 ? 60 : 350);
};
const actions = {
  Home: () => jump(0),
  ArrowLeft: () => jump(shown - 1),
  ArrowRight: () => jump(shown + 1),
  End: () => jump(total),
};
for (const button of document.querySelectorAll("[data-key]")) button.onclick = actions[button.dataset.key];
slider.oninput = () => jump(Number(slider.value));
onkeydown = (event) => {
  if (!actions[event.key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  actions[event.key]();
};
show(0);
`;

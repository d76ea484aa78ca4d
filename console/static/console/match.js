// A match's page: the web client draws the board and words the moves. A live match is followed.
import { drawStill, narrate } from "../web/still.js";

const LANGUAGE = "en";
const EVERY_MS = 2000;
const part = (id, page = document) => page.getElementById(id);

let frames = [];
// The version that the admin picked, or null to keep up with the latest.
let picked = null;

function line(frame) {
  const time = document.createElement("time");
  time.dateTime = time.title = frame.server_time;
  time.textContent = frame.server_time.slice(11, 19);
  const words = document.createElement("span");
  const said = frame.events.map((event) => narrate(event, frame, LANGUAGE)).filter(Boolean);
  words.textContent = said.map((one) => (/[.!?]$/.test(one) ? one : `${one}.`)).join(" ");
  const button = document.createElement("button");
  button.value = frame.version;
  button.append(time, words);
  button.addEventListener("click", () => {
    picked = frame === frames.at(-1) ? null : frame.version;
    draw();
  });
  const item = document.createElement("li");
  item.append(button);
  return item;
}

function draw() {
  const frame = frames.find((one) => one.version === picked) ?? frames.at(-1);
  drawStill(part("board"), frame, LANGUAGE);
  part("shown").textContent = `Board at version ${frame.version}`;
  for (const button of part("moves").querySelectorAll("button")) {
    button.ariaPressed = Number(button.value) === frame.version;
  }
}

function read() {
  frames = JSON.parse(part("frames").textContent);
  part("moves").replaceChildren(...frames.map(line).reverse());
  draw();
  if ("follow" in part("standing").dataset) setTimeout(follow, EVERY_MS);
}

async function follow() {
  const answer = document.hidden ? null : await fetch(`?seen=${frames.at(-1).version}`).catch(() => null);
  // The session has ended, and this is the login page.
  if (answer?.redirected) return location.reload();
  const text = answer?.status === 200 ? await answer.text().catch(() => "") : "";
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!part("board", page)) return setTimeout(follow, EVERY_MS);
  for (const id of ["buttons", "status", "paging", "standing"]) {
    if (part(id).outerHTML !== part(id, page).outerHTML) part(id).replaceWith(part(id, page));
  }
  read();
}

read();

// Every page works without this script. It keeps the parts marked data-live up to date, and counts the time down.

const SLOW_PACE = 5000;
const FAILURES_BEFORE_A_WARNING = 2;
const SCREENFUL_MILLIS = 8000;

const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const served = new Map(all("[data-live]").map((part) => [part.id, part.innerHTML]));

// How far the server's clock is ahead of ours.
let skew = 0;
let failures = 0;

function tick() {
  for (const time of all("time[data-until]")) {
    const left = Math.max(0, Math.ceil((time.dataset.until - Date.now() - skew) / 1000));
    const two = (number) => String(Math.floor(number) % 60).padStart(2, "0");
    time.textContent = `${Math.floor(left / 3600)}:${two(left / 60)}:${two(left)}`;
  }
}

function markOwnRow() {
  document.getElementById(`row${document.body.dataset.me}`)?.classList.add("me");
}

// Keeps the focus and what was unfolded, and lets rows glide to their new places.
function replace(part, fresh) {
  const stops = () => all("a, button, summary", part);
  const focused = part.contains(document.activeElement) ? document.activeElement.outerHTML : null;
  const unfolded = all("details[open]", part).map((details) => details.id);
  const tops = new Map(all("tr[id]", part).map((row) => [row.id, row.offsetTop]));
  part.replaceChildren(...fresh.childNodes);
  all("details", part).forEach((details) => (details.open ||= unfolded.includes(details.id)));
  stops().find((stop) => stop.outerHTML === focused)?.focus({ preventScroll: true });
  const moves = all("tr[id]", part).map((row) => [row, tops.get(row.id) - row.offsetTop]);
  for (const [row, rise] of calm ? [] : moves.filter(([, distance]) => distance)) {
    row.animate({ transform: [`translateY(${rise}px)`, "none"] }, { duration: 700, easing: "ease-in-out" });
  }
}

async function refresh() {
  const response = await fetch(document.body.dataset.again, {
    headers: { "X-Live": "1" },
    signal: AbortSignal.timeout(4 * SLOW_PACE),
  });
  if (!response.ok) {
    throw new Error(response.statusText);
  }
  // The header is rounded down to a second, so a small difference says nothing.
  const ahead = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  skew = Math.abs(ahead - skew) > 1500 ? ahead : skew;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const fresh of all("[data-live]", page)) {
    if (served.has(fresh.id) && served.get(fresh.id) !== fresh.innerHTML) {
      served.set(fresh.id, fresh.innerHTML);
      replace(document.getElementById(fresh.id), fresh);
    }
  }
  document.body.dataset.pace = page.body.dataset.pace;
  markOwnRow();
  tick();
}

async function follow() {
  if (!document.hidden) {
    failures = await refresh().then(() => 0, () => failures + 1);
    document.getElementById("offline").hidden = failures < FAILURES_BEFORE_A_WARNING;
  }
  setTimeout(follow, document.body.dataset.pace);
}

// Nobody stands at a projector to scroll it.
function nextScreenful() {
  const atTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  scrollTo({ top: atTheEnd ? 0 : scrollY + 0.7 * innerHeight, behavior: calm ? "instant" : "smooth" });
}

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.ask;
  if (question && !confirm(question)) {
    event.preventDefault();
  }
});

for (const input of all("input[data-most]")) {
  input.addEventListener("change", () => {
    input.setCustomValidity(input.files[0]?.size > Number(input.dataset.most) ? input.dataset.refusal : "");
    input.reportValidity();
  });
}

if (document.documentElement.classList.contains("wall")) {
  setInterval(nextScreenful, SCREENFUL_MILLIS);
}
markOwnRow();
tick();
setInterval(tick, 500);
setTimeout(follow, 500);

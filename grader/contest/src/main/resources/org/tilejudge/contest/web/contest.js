// Every page works without this script. It keeps the parts marked data-live up to date, and counts the time down.

const NOBODY = "0";
const SLOW_PACE = 5000;
const FAILURES_BEFORE_A_WARNING = 2;
const SCREENFUL_MILLIS = 8000;

const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const served = new Map(all("[data-live]").map((part) => [part.id, part.innerHTML]));

// How far the server's clock is ahead of ours.
let skew = 0;
let failures = 0;
let nextRefresh;

export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const serverTime = () => Date.now() + skew;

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

// Says so when this page's reader is no longer the one who is signed in, and tells whether they still are.
function checkReader(response, page) {
  const shownTo = document.body.dataset.me;
  const signedIn = page.body.dataset.me;
  const same = response.status !== 401 && (shownTo === NOBODY || shownTo === signedIn);
  document.getElementById("signed-out").hidden = same || signedIn !== NOBODY;
  document.getElementById("other-sign-in").hidden = same || signedIn === NOBODY;
  document.body.classList.toggle("signed-out", !same);
  return same;
}

async function refresh() {
  const response = await fetch(document.body.dataset.again, {
    headers: { "X-Live": "1" },
    signal: AbortSignal.timeout(4 * SLOW_PACE),
  });
  const page = parse(await response.text());
  // A refusal of ours is an answer too, but a proxy's page is none.
  if (response.status >= 500 || !page.body.dataset.me) {
    throw new Error(response.statusText);
  }
  // The header is rounded down to a second, so a small difference says nothing.
  const ahead = Date.parse(response.headers.get("Date")) + 500 - Date.now();
  skew = Math.abs(ahead - skew) > 1500 ? ahead : skew;
  for (const fresh of all(checkReader(response, page) ? "[data-live]" : "[data-live=public]", page)) {
    if (served.has(fresh.id) && served.get(fresh.id) !== fresh.innerHTML) {
      served.set(fresh.id, fresh.innerHTML);
      replace(document.getElementById(fresh.id), fresh);
    }
  }
  document.body.dataset.pace = page.body.dataset.pace;
  markOwnRow();
  tick();
}

// Refreshes now, and goes on at the page's pace.
export async function follow() {
  if (!document.hidden) {
    failures = await refresh().then(() => 0, () => failures + 1);
    document.getElementById("offline").hidden = failures < FAILURES_BEFORE_A_WARNING;
  }
  clearTimeout(nextRefresh);
  nextRefresh = setTimeout(follow, document.body.dataset.pace);
}

// Nobody stands at a projector to scroll it.
function nextScreenful() {
  const rows = document.getElementById("standings");
  const atTheEnd = rows.scrollTop + rows.clientHeight >= rows.scrollHeight - 1;
  const top = atTheEnd ? 0 : rows.scrollTop + 0.7 * rows.clientHeight;
  rows.scrollTo({ top, behavior: calm ? "instant" : "smooth" });
}

document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.ask ?? event.target.querySelector("[data-ask]:checked")?.dataset.ask;
  if (question && !confirm(question)) {
    event.preventDefault();
  }
});
document.addEventListener("visibilitychange", follow);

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
nextRefresh = setTimeout(follow, 500);

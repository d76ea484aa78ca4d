/** The main flows in stock Firefox, over WebDriver BiDi. test_firefox.py runs it, and judges what is left on the server. */
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";

const { executablePath, url, token, login, crossroads, rooftop, pages, shots } = JSON.parse(process.argv[2]);
const PATIENCE = 90_000;

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  timeout: PATIENCE,
  defaultViewport: { width: 390, height: 760 },
  extraPrefsFirefox: {
    // With no names to look up, nothing in the background can leave the machine.
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.push.connection.enabled": false,
    "intl.accept_languages": "en-GB",
  },
});
const faults = [];
// The tab that Firefox starts with does not take the viewport.
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);
// Firefox says this of a file that is still on its way when a page is left. One that really fails stops its flow.
const CUT_SHORT = "A ServiceWorker intercepted the request";
page.on("pageerror", ({ message }) => message.includes(CUT_SHORT) || faults.push(message));

const find = (path) => page.waitForSelector(`::-p-xpath(${path})`, { visible: true });
const reads = (text) => find(`//body//*[contains(text(), "${text}")]`);
const version = (number) => page.waitForSelector(`.board[data-version="${number}"]`);

async function press(name, within = "") {
  const control = `${within}//*[self::a or self::button][not(@disabled)][contains(., "${name}") or contains(@aria-label, "${name}")]`;
  await page.waitForSelector(".shield", { hidden: true });
  const found = await find(control);
  await found.evaluate((one) => one.scrollIntoView({ block: "center" }));
  await found.click();
}

async function looksRight(name) {
  if (shots) await page.screenshot({ path: `${shots}/firefox-${name}.png` });
  const [width, room] = await page.evaluate(() => [document.documentElement.scrollWidth, innerWidth]);
  assert.equal(room, 390);
  assert.ok(width <= room, `${name} is ${width} px wide`);
}

try {
  // A newcomer is in a match in one press, and the service worker takes over.
  await page.goto(url);
  await reads("Play against a bot");
  await looksRight("home");
  await press("Play against a bot");
  await page.waitForSelector(".board");
  await page.waitForFunction(() => navigator.serviceWorker.controller && document.body.dataset.connection === "online");

  await page.evaluate((known) => localStorage.setItem("tablee.token", known), token);
  await page.goto(`${url}/match/${crossroads}`);
  await press("Pile 1");
  await version(3);
  await looksRight("carrefour");
  await press("Discard");
  await version(4);

  await page.goto(`${url}/match/${rooftop}`);
  await press("row 1, column 2");
  await press("Confirm");
  await version(1);
  await looksRight("chabyrinthe");

  await page.goto(`${url}/lesson/chabyrinthe`);
  await press("row 1, column 2");
  await press("Confirm");
  await version(1);
  await looksRight("lesson");

  await page.goto(`${url}/account/register?next=/account`);
  await (await page.waitForSelector("[name=username]")).type(login.username);
  await page.type("[name=password]", `${login.password}\n`);
  await reads("You sign in as");
  await press("Sign out", "//main");
  await Promise.all([page.waitForNavigation(), press("Sign out", "//dialog")]);
  await reads("Play against a bot");
  await press("Account", "//nav");
  await press("Sign in", "//main");
  await (await page.waitForSelector("[name=username]")).type(login.username);
  await page.type("[name=password]", login.password);
  await Promise.all([page.waitForNavigation(), press("Sign in", "//form")]);
  await find('//*[@id="account"]//bdi[.="Zoé"]');

  for (const [path, text] of Object.entries(pages)) {
    await page.goto(url + path);
    await find(`//main//*[contains(., "${text}")]`);
    await looksRight(path.split("/")[1]);
  }
  assert.deepEqual(faults, []);
} catch (error) {
  console.error(page.url(), faults, await page.evaluate(() => document.body.innerText));
  throw error;
} finally {
  await browser.close();
}

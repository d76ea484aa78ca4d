/**
 * Pushes and providers belong to an app, and the server keeps one for this client.
 *
 * @import {AppConfig} from "../tablee/index.js"
 */
import { t } from "../app.js";
import { Connection } from "../connection.js";

/** @returns {Promise<{id: string | null, config: AppConfig, asApp: Connection}>} `id` is null if an admin has disabled it. */
export async function ownApp() {
  const settings = { origin: location.origin, language: t.language };
  const { id } = await new Connection(settings).request("GET", "/client/app", undefined, { base: "", tries: 3 });
  const asApp = new Connection({ ...settings, appId: id ?? undefined });
  return { id, asApp, config: await asApp.request("GET", "/config", undefined, { tries: 3 }) };
}

/** @import {Visit} from "../app.js" */
import { devicesPage } from "../account/devices.js";
import { recoverPage, registerPage, signInPage } from "../account/entrance.js";
import { notificationsPage } from "../account/notifications.js";
import { overviewPage } from "../account/overview.js";
import { privacyPage } from "../account/privacy.js";
import { backFromProvider } from "../account/providers.js";
import { securityPage } from "../account/security.js";

export const styles = ["account"];

/** By the second part of the path. web/urls.py serves the same ones. @type {Record<string, (visit: Visit) => Promise<void>>} */
const SECTIONS = {
  "sign-in": signInPage,
  register: registerPage,
  recover: recoverPage,
  security: securityPage,
  devices: devicesPage,
  notifications: notificationsPage,
  privacy: privacyPage,
  back: backFromProvider,
};

/** @param {Visit} visit */
export default (visit) => (SECTIONS[visit.subject] ?? overviewPage)(visit);

/** What web/files.py puts at the head of the service worker. */
declare const RELEASE: { root: string; firstScreen: string[] };

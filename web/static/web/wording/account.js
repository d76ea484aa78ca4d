import { inMyLanguage } from "../app.js";

const en = {
  locale: "en-GB",

  // The overview
  asGuest: "You play as a guest.",
  signedIn: "You are signed in.",
  /** @param {string} username */
  youSignInAs: (username) => `You sign in as “${username}”.`,
  changeMyName: "Rename",
  guestExplained:
    "Your matches live in this browser alone. With an account they follow you everywhere, and you can play rated matches.",
  guestWithWayBack: "You have a way back to this profile. An account also lets you play rated matches.",
  myProfile: "My profile and ratings",
  languageLabel: "Language",
  theme: "Theme",
  themes: { auto: "Automatic", light: "Light", dark: "Dark" },
  install: "On your home screen",
  installExplained: "Open Tablée in one tap, like an app.",
  installByHand:
    "In your browser’s menu, choose “Install” or “Add to Home Screen”. On an iPhone, it is under Share.",
  installVerb: "Install Tablée",
  askSignOut: "Sign out?",
  matchesWait: "Your matches stay with your account, and their clocks keep running.",
  needCode: "Only your recovery code can bring your matches back. Make sure that you have it.",
  needEmail: "Only a link mailed to your address can bring your matches back.",
  guestComesBack: "The guest who played here before comes back.",
  wouldLoseAll: "You would lose your matches",
  noWayBack: "A guest has no password, so nothing could sign you in again. First choose a way back.",

  // Getting in
  register: "Create an account",
  registerVerb: "Create my account",
  registerExplained: "You keep your matches and your friends. No email address is needed.",
  registered: "Your account is ready.",
  nameHelp: "Other players see it. A nickname is best.",
  username: "Username",
  /** @param {number} least */
  usernameHelp: (least) => `At least ${least} characters. Only you see it.`,
  password: "Password",
  /** @param {number} least */
  passwordHelp: (least) => `At least ${least} characters. Three words in a row make a good one.`,
  showPassword: "Show what I type",
  haveAccount: "I already have an account",
  signIn: "Sign in",
  noAccountYet: "I have no account yet",
  cannotSignIn: "I forgot my password, or have a recovery code",
  /** @param {string} name */
  guestStays: (name) =>
    `The matches and friends of ${name} do not move to another account. They wait in this browser, with their clocks running, and come back when you sign out.`,
  registerInstead: "Keep them in a new account",
  recover: "Get my account back",
  withCode: "With a recovery code",
  codeHelp: "It looks like 7KQ4-M0XD-T9HC-3WRA-5EJN.",
  withEmail: "By email",
  resetExplained: "If your account has an address, we mail you a link to choose a new password.",
  /** @param {string} address */
  resetSent: (address) => `If an account has the address ${address}, a link is on its way. It lasts an hour.`,
  noReset:
    "This server sends no email, so a password cannot be reset. If you are still signed in on another device, you can play there.",
  /** @param {string} name */
  continueWith: (name) => `Continue with ${name}`,
  notSignedIn: "You were not signed in",
  providerGaveNothing: "The sign-in was cancelled, or did not start in this tab.",
  accountExists: "You already have an account",

  // Ways in
  security: "Sign-in and recovery",
  noPassword: "You have no username or password yet.",
  choosePassword: "Choose them",
  changePassword: "Change my password",
  currentPassword: "Current password",
  newPassword: "New password",
  passwordEffects: "Your other devices are signed out, and your recovery code stops working.",
  passwordChanged: "Your password is changed.",
  isItYou: "Is it really you?",
  proceed: "Continue",
  proveByProvider:
    "First show that it is you: under “Sign-in and recovery”, continue with the service that you have linked.",
  recoveryCode: "Recovery code",
  codeExplained: "A code to write down. If you lose your phone or your password, it brings your matches back.",
  getCode: "Get a recovery code",
  /** @param {string} day */
  codeMade: (day) => `You made a code on ${day}. It works once.`,
  newCode: "Make a new code",
  askNewCode: "Replace your code?",
  removeCode: "Remove the code",
  askRemoveCode: "Remove your code?",
  oldCodeDies: "The one that you wrote down will stop working.",
  yourCode: "Your recovery code",
  codeIsUsedUp: "You are back in. Your old code is used up, so here is a new one.",
  writeItDown: "Write it down now: it is shown only once. Whoever has it can play as you.",
  written: "I have written it down",
  email: "Email",
  emailAddress: "Email address",
  emailExplained: "An address lets you reset a forgotten password. A parent’s will do.",
  /** @param {string} address */
  emailPending: (address) => `Open the link that we mailed to ${address}. It lasts a day.`,
  /** @param {string} address */
  emailIs: (address) => `Your address is ${address}.`,
  sendLink: "Send me a link",
  removeEmail: "Remove my address",
  askRemoveEmail: "Remove your address?",
  otherServices: "Other services",
  unlink: "Unlink",
  /** @param {string} name */
  askUnlink: (name) => `Stop signing in with ${name}?`,

  // Devices and notifications
  devices: "Devices",
  signedInOn: "Where you are signed in",
  thisDevice: "This device",
  unnamedDevice: "Unnamed device",
  /** @param {string} day */
  lastUsed: (day) => `Last used on ${day}`,
  /** @param {string} day */
  since: (day) => `Since ${day}`,
  /** @param {string} name */
  askSignOutOf: (name) => `Sign out on ${name}?`,
  notifiedOn: "Where notifications go",
  noPushDevices: "No device is sent your notifications.",
  /** @type {Record<string, string>} */
  pushServices: { apns: "An iPhone or iPad app", fcm: "A phone app", web_push: "Another browser" },
  /** @param {string} name */
  askStopPushes: (name) => `${name}: turn notifications off?`,
  notifications: "Notifications",
  onThisDevice: "On this device",
  pushIsOff: "Be told when it is your turn, even with Tablée closed.",
  pushIsOn: "Notifications are on.",
  turnOn: "Turn notifications on",
  turnOff: "Turn off",
  pushOffHere: "This server sends no notifications to browsers.",
  cannotPush:
    "This browser takes no notifications here. On an iPhone or iPad, add Tablée to your home screen, and open it from there.",
  pushDenied: "Notifications are blocked for this site. Allow them in your browser’s settings, then come back.",
  pushFailed:
    "Your browser could not reach its notification service. Private windows have none. Try again later.",
  tellMeWhen: "Tell me when",
  onAllDevices: "These choices hold on all your devices.",
  notices: {
    your_turn: "It is my turn",
    turn_reminder: "My time is running out",
    match_started: "A match starts",
    match_ended: "A match ends",
    invited: "Someone invites me",
    invitation_declined: "My invitation is declined",
    player_joined: "Someone sits at my table",
    rematch_offered: "Someone wants a rematch",
    friend_request: "Someone asks to be my friend",
    tournament_ended: "A tournament ends",
  },

  // Privacy
  privacy: "Privacy and data",
  whoMayReachMe: "Who may reach me",
  switches: {
    requests_by_code_only: "A friend request needs my friend code",
    invitations_from_friends_only: "Only friends may invite me",
  },
  blockedPlayers: "Blocked players",
  myData: "My data",
  exportHolds: "One file holds your profile, matches, ratings, friends and devices.",
  download: "Download my data",
  downloaded: "The file tablee.json is in your downloads.",
  leaving: "Leaving for good",
  deletionEffects:
    "Your name, friends and ratings are erased in every app, and you resign your matches. This cannot be undone.",
  deleteMine: "Delete my account",
  askDelete: "Delete your account, for good?",
  askForget: "Erase your guest profile, for good?",
};

/** @type {typeof en} */
const fr = {
  locale: "fr",

  // The overview
  asGuest: "Vous jouez en invité.",
  signedIn: "Vous êtes connecté.",
  youSignInAs: (username) => `Votre identifiant est « ${username} ».`,
  changeMyName: "Renommer",
  guestExplained:
    "Vos parties n’existent que dans ce navigateur. Avec un compte, elles vous suivent partout, et vous pouvez jouer des parties classées.",
  guestWithWayBack:
    "Vous avez un moyen de retrouver ce profil. Un compte permet aussi de jouer des parties classées.",
  myProfile: "Mon profil et mes cotes",
  languageLabel: "Langue",
  theme: "Thème",
  themes: { auto: "Auto", light: "Clair", dark: "Sombre" },
  install: "Sur l’écran d’accueil",
  installExplained: "Ouvrez Tablée d’un geste, comme une appli.",
  installByHand:
    "Dans le menu du navigateur, choisissez « Installer » ou « Sur l’écran d’accueil ». Sur iPhone, c’est dans Partager.",
  installVerb: "Installer Tablée",
  askSignOut: "Vous déconnecter ?",
  matchesWait: "Vos parties restent dans votre compte, et leurs chronomètres continuent.",
  needCode: "Seul votre code de récupération permet de retrouver vos parties. Vérifiez que vous l’avez.",
  needEmail: "Seul un lien envoyé à votre adresse e-mail permet de retrouver vos parties.",
  guestComesBack: "L’invité qui jouait ici avant revient.",
  wouldLoseAll: "Vous perdriez vos parties",
  noWayBack:
    "Un invité n’a pas de mot de passe : rien ne permettrait de vous reconnecter. Choisissez d’abord un moyen de revenir.",

  // Getting in
  register: "Créer un compte",
  registerVerb: "Créer mon compte",
  registerExplained: "Vous gardez vos parties et vos amis. Pas besoin d’adresse e-mail.",
  registered: "Votre compte est prêt.",
  nameHelp: "Les autres joueurs le voient. Un surnom, c’est mieux.",
  username: "Identifiant",
  usernameHelp: (least) => `Au moins ${least} caractères. Personne d’autre ne le voit.`,
  password: "Mot de passe",
  passwordHelp: (least) => `Au moins ${least} caractères. Trois mots à la suite, c’est très bien.`,
  showPassword: "Afficher ce que je tape",
  haveAccount: "J’ai déjà un compte",
  signIn: "Se connecter",
  noAccountYet: "Je n’ai pas encore de compte",
  cannotSignIn: "J’ai oublié mon mot de passe, ou j’ai un code de récupération",
  guestStays: (name) =>
    `Les parties et les amis de ${name} ne passent pas dans un autre compte. Ils attendent dans ce navigateur, sans que les chronomètres s’arrêtent, et reviennent quand vous vous déconnectez.`,
  registerInstead: "Les garder dans un nouveau compte",
  recover: "Retrouver mon compte",
  withCode: "Avec un code de récupération",
  codeHelp: "Il ressemble à 7KQ4-M0XD-T9HC-3WRA-5EJN.",
  withEmail: "Par e-mail",
  resetExplained: "Si votre compte a une adresse, vous recevrez un lien pour choisir un nouveau mot de passe.",
  resetSent: (address) => `Si un compte a l’adresse ${address}, un lien est en route. Il dure une heure.`,
  noReset:
    "Ce serveur n’envoie pas d’e-mail : un mot de passe ne peut pas être réinitialisé. Si un autre appareil est encore connecté, vous pouvez y jouer.",
  continueWith: (name) => `Continuer avec ${name}`,
  notSignedIn: "La connexion n’a pas abouti",
  providerGaveNothing: "Elle a été annulée, ou n’a pas commencé dans cet onglet.",
  accountExists: "Vous avez déjà un compte",

  // Ways in
  security: "Connexion et récupération",
  noPassword: "Vous n’avez pas encore d’identifiant ni de mot de passe.",
  choosePassword: "Les choisir",
  changePassword: "Changer de mot de passe",
  currentPassword: "Mot de passe actuel",
  newPassword: "Nouveau mot de passe",
  passwordEffects: "Vos autres appareils seront déconnectés, et votre code de récupération ne marchera plus.",
  passwordChanged: "Votre mot de passe est changé.",
  isItYou: "Est-ce bien vous ?",
  proceed: "Continuer",
  proveByProvider:
    "Montrez d’abord que c’est vous : dans « Connexion et récupération », continuez avec le service que vous avez lié.",
  recoveryCode: "Code de récupération",
  codeExplained:
    "Un code à noter. Si vous perdez votre téléphone ou votre mot de passe, il vous rend vos parties.",
  getCode: "Obtenir un code de récupération",
  codeMade: (day) => `Vous avez créé un code le ${day}. Il sert une fois.`,
  newCode: "Créer un autre code",
  askNewCode: "Remplacer votre code ?",
  removeCode: "Retirer le code",
  askRemoveCode: "Retirer votre code ?",
  oldCodeDies: "Celui que vous avez noté ne marchera plus.",
  yourCode: "Votre code de récupération",
  codeIsUsedUp: "Vous voilà de retour. Votre ancien code a servi : en voici un nouveau.",
  writeItDown: "Notez-le maintenant : il ne s’affiche qu’une fois. Qui le connaît peut jouer à votre place.",
  written: "Je l’ai noté",
  email: "E-mail",
  emailAddress: "Adresse e-mail",
  emailExplained: "Une adresse permet de changer un mot de passe oublié. Celle d’un parent convient.",
  emailPending: (address) => `Ouvrez le lien envoyé à ${address}. Il dure un jour.`,
  emailIs: (address) => `Votre adresse est ${address}.`,
  sendLink: "M’envoyer un lien",
  removeEmail: "Retirer mon adresse",
  askRemoveEmail: "Retirer votre adresse ?",
  otherServices: "Autres services",
  unlink: "Dissocier",
  askUnlink: (name) => `Ne plus vous connecter avec ${name} ?`,

  // Devices and notifications
  devices: "Appareils",
  signedInOn: "Où vous êtes connecté",
  thisDevice: "Cet appareil",
  unnamedDevice: "Appareil sans nom",
  lastUsed: (day) => `Utilisé le ${day}`,
  since: (day) => `Depuis le ${day}`,
  askSignOutOf: (name) => `Déconnecter ${name} ?`,
  notifiedOn: "Où vont les notifications",
  noPushDevices: "Aucun appareil ne reçoit vos notifications.",
  pushServices: {
    apns: "Une appli iPhone ou iPad",
    fcm: "Une appli de téléphone",
    web_push: "Un autre navigateur",
  },
  askStopPushes: (name) => `${name} : couper les notifications ?`,
  notifications: "Notifications",
  onThisDevice: "Sur cet appareil",
  pushIsOff: "Sachez quand c’est à vous, même si Tablée est fermé.",
  pushIsOn: "Les notifications sont activées.",
  turnOn: "Activer les notifications",
  turnOff: "Couper",
  pushOffHere: "Ce serveur n’envoie pas de notifications aux navigateurs.",
  cannotPush:
    "Ce navigateur ne reçoit pas de notifications ici. Sur iPhone ou iPad, ajoutez Tablée à l’écran d’accueil, et ouvrez-le de là.",
  pushDenied:
    "Les notifications sont bloquées pour ce site. Autorisez-les dans les réglages du navigateur, puis revenez.",
  pushFailed:
    "Votre navigateur n’a pas pu joindre son service de notifications. La navigation privée n’en a pas. Réessayez plus tard.",
  tellMeWhen: "Me prévenir quand",
  onAllDevices: "Ces choix valent pour tous vos appareils.",
  notices: {
    your_turn: "C’est à moi de jouer",
    turn_reminder: "Mon temps est presque écoulé",
    match_started: "Une partie commence",
    match_ended: "Une partie se termine",
    invited: "On m’invite",
    invitation_declined: "Mon invitation est refusée",
    player_joined: "Quelqu’un s’assoit à ma table",
    rematch_offered: "On me propose une revanche",
    friend_request: "On me demande en ami",
    tournament_ended: "Un tournoi se termine",
  },

  // Privacy
  privacy: "Vie privée et données",
  whoMayReachMe: "Qui peut me contacter",
  switches: {
    requests_by_code_only: "Il faut mon code d’ami pour me demander en ami",
    invitations_from_friends_only: "Seuls mes amis peuvent m’inviter",
  },
  blockedPlayers: "Joueurs bloqués",
  myData: "Mes données",
  exportHolds: "Un fichier réunit votre profil, vos parties, vos cotes, vos amis et vos appareils.",
  download: "Télécharger mes données",
  downloaded: "Le fichier tablee.json est dans vos téléchargements.",
  leaving: "Partir pour de bon",
  deletionEffects:
    "Votre nom, vos amis et vos cotes sont effacés dans toutes les applis, et vous abandonnez vos parties. C’est irréversible.",
  deleteMine: "Supprimer mon compte",
  askDelete: "Supprimer votre compte, pour de bon ?",
  askForget: "Effacer votre profil d’invité, pour de bon ?",
};

export const t = inMyLanguage(en, fr);

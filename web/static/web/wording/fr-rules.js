/** @type {typeof import("./en-rules.js").rules} */
export const rules = {
  carrefour: {
    steps: [
      "Vous recevez une majuscule, à changer une fois si elle vous déplaît. Quatre mots en partiront, un par route.",
      "À votre tour, piochez une lettre et posez-la au bout d’un mot, ou rejetez-la dans vos angles. Vous pouvez aussi prendre une lettre dans les angles de n’importe qui, et la poser.",
      "Quand la lettre posée termine un mot, vous pouvez le clore et rejouer. Vos mots doivent être de familles différentes. Les accents ne comptent pas.",
      "Un joker remplace la lettre de votre choix, une fois par mot. Dans l’impasse, passez un tour à défaire une branche : ses lettres vont dans vos angles.",
      "Pour gagner, il faut quatre mots clos qui totalisent assez de minuscules. Le nombre à atteindre est sous votre nom : évitez de clore des mots trop courts.",
      "Si vos quatre mots sont clos et qu’il vous manque des cartes, défaites un mot clos pour en former un plus long.",
    ],
    note: "Un cadre vert montre où une lettre convient, un cadre doré où elle peut clore un mot. Sur un petit écran, les lettres rejetées par tous sont dans vos angles. La répartition des lettres du jeu par défaut est la nôtre.",
  },
  chabyrinthe: {
    steps: [
      "Chats et maisons entourent un toit de gouttières. Reliez un chat à une maison : il est à vous, pour 3, 4 ou 5 points.",
      "Un tour compte deux actions. L’une tourne une gouttière. L’autre en tourne une aussi, ou en pioche une et l’insère par le bord, ce qui pousse toute la ligne ou la colonne.",
      "Quand un chat est rentré, sa maison avance d’un cran dans le sens horaire, et un nouveau chat arrive un cran après l’ancien.",
      "La partie s’arrête au dernier chat, et le plus gros total gagne. En solo, ramenez-les tous en aussi peu de tours que possible.",
    ],
    note: "Un jeu d’Antoine Bauza (Cocktail Games, 2007). Les dessins et la répartition du jeu par défaut sont les nôtres. Un coup qui ramène un chat éclaire son chemin.",
  },
};

/** By game. @type {Record<string, {steps: string[], note: string}>} */
export const rules = {
  carrefour: {
    steps: [
      "You get a capital, and may swap it once. Four French words will grow from it, one along each road.",
      "On your turn, draw a letter and lay it at the end of a word, or discard it to your corners. Or take a letter from anyone’s corners and lay it.",
      "When the letter that you lay completes a word, you may close it and play again. Your words must be of different families. Accents do not count.",
      "A joker stands for any letter, one to a word. Stuck? Spend a turn to scrap an arm: its letters go to your corners.",
      "Close all four words with enough small cards between them to win. The number to reach is under your name, so do not close words that are too short.",
      "If all four words are closed and you are still short of cards, scrap a closed word and grow a longer one in its place.",
    ],
    note: "A green ring marks where a letter fits, and a gold one where it can close a word. On a small screen, everyone’s unused letters lie in your corners. The default deck’s letter counts are our own.",
  },
  chabyrinthe: {
    steps: [
      "Cats and homes stand around a roof of gutters. Join a cat to a home and the cat is yours, for 3, 4 or 5 points.",
      "A turn is two actions. One turns a gutter. The other turns another, or draws a gutter and slides it in from the edge, pushing its whole row or column along.",
      "When a cat gets home, that home moves one place clockwise, and a new cat arrives one place on from the old one.",
      "The match ends with the last cat, and the most points win. Alone, bring them all home in as few turns as you can.",
    ],
    note: "Antoine Bauza designed it, and Cocktail Games published it in 2007. The drawings and the default deck’s counts are our own. A move that wins a cat lights its path.",
  },
};

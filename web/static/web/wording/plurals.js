/** "2 cards". @param {number} count @param {string} one */
export const some = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** In French, zero is singular. @param {number} count @param {string} one */
export const quelques = (count, one, many = `${one}s`) => `${count} ${count < 2 ? one : many}`;

/**
 * A list that the server gives a page at a time.
 *
 * @import {Visit} from "../app.js"
 */
import { once } from "../app.js";
import { button } from "../dom.js";
import { t } from "../wording/people.js";

/** @template Row @template [Page=unknown] */
export class Paged {
  /** @type {Row[]} */
  rows = [];
  /** The first page, for what it holds beside its rows. @type {Page | undefined} */
  first;
  /** @type {string | null} */
  #next = null;
  #pages = 1;
  #asked = 0;
  #visit;
  #path;

  /** @param {Visit} visit @param {string} path @param {number} [pages] How many to read at first. */
  constructor(visit, path, pages = 1) {
    this.#visit = visit;
    this.#path = path;
    this.#pages = pages;
  }

  /** Read it from the top, as far as it has been shown. An answer that was overtaken is dropped. */
  async read() {
    const turn = ++this.#asked;
    const answers = [];
    /** @type {string | null} */
    let next = this.#path;
    for (let page = 0; next && page < this.#pages; page++) {
      const answer = await this.#visit.get(next);
      answers.push(answer);
      next = answer.next;
    }
    if (turn !== this.#asked) return;
    [this.first, this.#next] = [answers[0], next];
    this.rows = answers.flatMap(({ results }) => results);
  }

  /** Nothing after the last page. @param {() => void} draw */
  moreButton(draw) {
    const more = async () => {
      const turn = this.#asked;
      const { results, next } = await this.#visit.get(this.#next ?? "");
      if (turn !== this.#asked) return;
      [this.rows, this.#next] = [[...this.rows, ...results], next];
      this.#pages++;
      draw();
    };
    return !!this.#next && button(t.showMore, once(more), { "data-more": true });
  }
}

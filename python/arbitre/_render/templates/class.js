"use strict";
// Sorts and searches the marks, and unfolds what a link or a printer asks for.

const FIRST_ROWS = 40;
const table = document.querySelector("table.marks");
const search = document.getElementById("search");
const showAll = document.getElementById("all");
const order = new Intl.Collator(document.documentElement.lang, { numeric: true });
const plain = (words) => words.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const rows = [...table.tBodies[0].rows].map((row) => ({ row, name: plain(row.cells[0].textContent) }));
let most = FIRST_ROWS;

function filter() {
  const words = plain(search.value).split(/\s+/);
  let count = 0;
  for (const { row, name } of rows) {
    row.hidden = !words.every((word) => name.includes(word)) || ++count > most;
  }
  showAll.hidden = count <= most;
  document.getElementById("nobody").hidden = count > 0;
}

function sort(heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const mark = ({ row }) => Number(row.cells[heading.cellIndex].dataset.mark);
  const byName = (one, other) => order.compare(one.name, other.name);
  const byMark = (one, other) => sign * (mark(one) - mark(other)) || byName(one, other);
  rows.sort(heading.cellIndex ? byMark : (one, other) => sign * byName(one, other));
  table.tBodies[0].replaceChildren(...rows.map(({ row }) => row));
  filter();
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target?.hidden) {
    search.value = "";
    most = Infinity;
    filter();
  }
  for (let at = target; at; at = at.parentElement) {
    if (at.tagName === "DETAILS") at.open = true;
  }
  return target;
}

for (const heading of table.tHead.rows[0].cells) {
  heading.addEventListener("click", () => sort(heading));
}
search.addEventListener("input", filter);
showAll.addEventListener("click", () => {
  const first = rows.find(({ row }) => row.hidden);
  most = Infinity;
  filter();
  first.row.querySelector("a").focus();
});
addEventListener("click", ({ target }) => reveal(target.closest("a")?.hash ?? ""));

let folded = [];
addEventListener("beforeprint", () => {
  folded = [...document.querySelectorAll("details:not([open])")];
  for (const fold of folded) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of folded) fold.open = false;
});

for (const part of document.querySelectorAll(".scripted")) part.hidden = false;
filter();
addEventListener("DOMContentLoaded", () => reveal(location.hash)?.scrollIntoView());

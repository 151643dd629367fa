/** Runs in the class report: sorts and searches the table, and opens a student or a pair in the dialog. */
export const classScript = `
const body = document.querySelector("#students tbody");
const search = document.querySelector("#search");
const showAll = document.querySelector("#show-all");
const dialog = document.querySelector("dialog");
const view = dialog.lastElementChild;
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const fold = (text) => text.normalize("NFKD").replace(/[\\p{M}\\u0640]/gu, "").toLowerCase();
const rows = [...body.rows].map((row) => ({ row, text: fold(row.cells[0].textContent + " " + row.dataset.words) }));
let limit = body.querySelectorAll("tr:not([hidden])").length;

function filter() {
  const terms = fold(search.value).split(/\\s+/);
  let found = 0;
  for (const { row, text } of rows) row.hidden = !terms.every((term) => text.includes(term)) || ++found > limit;
  document.querySelector("output").value = Math.min(found, limit) + "/" + rows.length;
  showAll.hidden = found <= limit;
}

function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = direction === 1 ? "ascending" : "descending";
  const isNumber = heading.hasAttribute("data-number");
  for (const entry of rows) {
    const text = entry.row.cells[heading.cellIndex].textContent.trim();
    entry.key = isNumber ? parseFloat(text) : text;
  }
  const isBlank = ({ key }) => Number.isNaN(key);
  const compare = isNumber ? (a, b) => a - b : collator.compare;
  rows.sort((a, b) => isBlank(a) - isBlank(b) || direction * compare(a.key, b.key) || 0);
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
  filter();
}

function openView(id) {
  view.innerHTML = document.getElementById(id).textContent;
  dialog.ariaLabel = view.querySelector("h1").textContent;
  dialog.showModal();
  dialog.scrollTop = 0;
}

search.addEventListener("input", filter);
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.opens) openView(button.dataset.opens);
  else if (button.closest("thead")) sortBy(button.parentElement);
  else if (button.id === "close") dialog.close();
  else if (button === showAll) {
    limit = Infinity;
    filter();
    search.focus();
  }
});
filter();
`;

/**
 * Runs in the class report: sorts and searches the table, and opens a student or a pair in the dialog. Each view is a
 * step in the browser's history, and the table's state is kept in the step before it.
 */
export const classScript = `
const find = (selector) => document.querySelector(selector);
const dialog = find("dialog");
const view = dialog.lastElementChild;
const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const fold = (text) => text.normalize("NFKD").replace(/[\\p{M}\\u0640]/gu, "").toLowerCase();
const firstRows = document.querySelectorAll("#students tbody tr:not([hidden])").length;
const table = { search: "", column: -1, direction: 1, showsAll: false, ...history.state?.table };
let rows = [];
let isPrinting = false;
let markupOf = (id) => document.getElementById(id)?.textContent;

function readTable() {
  rows = [...find("#students tbody").rows].map((row) => ({ row, text: fold(row.cells[0].textContent + " " + row.dataset.words) }));
  find("#search").value = table.search;
  if (table.column >= 0) sort();
  filter();
}

function filter() {
  const terms = fold(table.search).replace(/["\\u201c\\u201d]/g, " ").split(/\\s+/);
  const limit = table.showsAll || isPrinting ? Infinity : firstRows;
  let found = 0;
  for (const { row, text } of rows) row.hidden = !terms.every((term) => text.includes(term)) || ++found > limit;
  find("output").value = Math.min(found, limit) + "/" + rows.length;
  find("#show-all").hidden = found <= limit;
}

function sort() {
  const headings = [...find("#students thead tr").cells];
  const heading = headings[table.column];
  for (const other of headings) other.ariaSort = null;
  heading.ariaSort = table.direction === 1 ? "ascending" : "descending";
  const isNumber = heading.hasAttribute("data-number");
  for (const entry of rows) {
    const text = entry.row.cells[table.column].textContent.trim();
    entry.key = isNumber ? parseFloat(text) : text;
  }
  const isBlank = ({ key }) => Number.isNaN(key);
  const compare = isNumber ? (a, b) => a - b : collator.compare;
  rows.sort((a, b) => isBlank(a) - isBlank(b) || table.direction * compare(a.key, b.key) || 0);
  const body = find("#students tbody");
  body.replaceChildren();
  for (const { row } of rows) body.append(row);
}

function changeTable(change) {
  Object.assign(table, change);
  history.replaceState({ ...history.state, table }, "");
  if ("column" in change) sort();
  filter();
}

const viewId = () => /^#((student|pair)-\\d+)$/.exec(location.hash)?.[1];

async function showView() {
  const id = viewId();
  const markup = id && (await markupOf(id));
  if (id !== viewId()) return;
  if (!markup) return dialog.close();
  view.innerHTML = markup;
  dialog.ariaLabel = view.querySelector("h1").textContent;
  if (!dialog.open) dialog.showModal();
  dialog.scrollTop = 0;
}

function openView(id) {
  if (dialog.open) history.replaceState(history.state, "", "#" + id);
  else history.pushState({ table, isOverReport: true }, "", "#" + id);
  return showView();
}

dialog.addEventListener("close", () => {
  if (!viewId() || dialog.open) return;
  if (history.state?.isOverReport) history.back();
  else history.replaceState({ table }, "", location.pathname);
});
addEventListener("popstate", showView);
addEventListener("beforeprint", () => {
  isPrinting = true;
  filter();
});
addEventListener("afterprint", () => {
  isPrinting = false;
  filter();
});
document.addEventListener("input", ({ target }) => target.id === "search" && changeTable({ search: target.value }));
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  if (button.dataset.opens) openView(button.dataset.opens);
  else if (button.closest("#students thead")) {
    const column = button.parentElement.cellIndex;
    changeTable({ column, direction: column === table.column ? -table.direction : 1 });
  } else if (button.id === "close") dialog.close();
  else if (button.id === "show-all") {
    changeTable({ showsAll: true });
    find("#search").focus();
  }
});
readTable();
addEventListener("DOMContentLoaded", showView);
`;

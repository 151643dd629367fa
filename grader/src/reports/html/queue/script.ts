/** Follows the class report's script in a review: a student's view comes from the server, and takes decisions. */
export const queueScript = `
const notice = find("#notice");
const storedMarkupOf = markupOf;
let isBusy = false;
let isReportOld = false;

async function ask(path, body) {
  const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => undefined);
  if (!response) throw new Error(notice.dataset.noAnswer);
  if (!response.ok) throw new Error(await response.text());
  return response;
}

function tell(sentence, isFault) {
  notice.textContent = sentence;
  notice.className = "banner " + (isFault ? "bad" : "good");
  notice.hidden = false;
  (dialog.open ? dialog.firstElementChild : document.body).prepend(notice);
}

async function whileBusy(work) {
  isBusy = true;
  document.body.ariaBusy = "true";
  try {
    return await work();
  } catch (error) {
    tell(error.message, true);
  } finally {
    isBusy = false;
    document.body.ariaBusy = null;
  }
}

markupOf = async (id) => {
  if (!id.startsWith("student-")) return storedMarkupOf(id);
  const load = async () => (await ask(id)).text();
  const markup = await (isBusy ? load() : whileBusy(load));
  // The next task comes after the view is in place.
  setTimeout(() => {
    const [mark, source] = [find(".source mark"), find(".source")];
    if (mark) source.scrollTop = mark.offsetTop - source.clientHeight / 3;
  });
  return markup;
};

async function refreshReport() {
  if (!isReportOld) return;
  isReportOld = false;
  const opener = document.activeElement.closest("#students [data-opens]")?.dataset.opens;
  find("main").outerHTML = await (await ask("report")).text();
  readTable();
  if (opener) find('#students [data-opens="' + opener + '"]').focus({ preventScroll: true });
}

// A key that is pressed while a decision is on its way would decide an item that nobody has seen, so it does nothing.
function send(path, body) {
  if (isBusy) return;
  whileBusy(async () => {
    const { message, view } = await (await ask(path, body)).json();
    isReportOld = true;
    if (view) await openView(view);
    else {
      await refreshReport();
      dialog.close();
    }
    tell(message);
  });
}

const shownId = () => decodeURIComponent(find(".item").dataset.id);

function decide(check, points = "", reason = "") {
  const isForAll = find("#everyone")?.ariaPressed === "true" && check !== "file";
  const others = isForAll ? [...find("#alike").querySelectorAll("[data-id]")] : [];
  const students = [shownId(), ...others.map(({ dataset }) => decodeURIComponent(dataset.id))];
  send("decide", { students, check, points, reason });
}

function fillForm(check) {
  const form = find("dialog form");
  const { check: select, points, reason } = form.elements;
  form.hidden = false;
  select.value = check;
  const { dataset } = select.selectedOptions[0];
  [points.value, reason.value] = [dataset.points, dataset.reason];
  [points.previousElementSibling.textContent, reason.previousElementSibling.textContent] = dataset.labels.split("|");
  points.parentElement.hidden = check === "comment";
  return check === "comment" ? reason : points;
}

function hideForm(form) {
  form.hidden = true;
  find("#close").focus();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { asks, decides, removes, undoes, points = "", reason } = button?.dataset ?? {};
  if (asks) fillForm(asks).select();
  if (asks) find("dialog form label:not([hidden]) input").focus();
  else if (decides) decide(decides, decodeURIComponent(points));
  else if (removes) send("remove", { student: shownId(), check: removes, reason: reason && decodeURIComponent(reason) });
  else if (undoes !== undefined) send("undo", {});
  else if (button?.id === "everyone") {
    find("#alike").hidden = button.ariaPressed === "true";
    button.ariaPressed = String(!find("#alike").hidden);
  }
});
document.addEventListener("change", ({ target }) => target.name === "check" && fillForm(target.value));
document.addEventListener("reset", ({ target }) => hideForm(target));
document.addEventListener("submit", (event) => {
  event.preventDefault();
  const { check, points, reason } = event.target.elements;
  decide(check.value, points.value, reason.value);
});
document.addEventListener("keydown", (event) => {
  const form = find("dialog[open] form:not([hidden])");
  if (form && event.key === "Escape") {
    event.preventDefault();
    return hideForm(form);
  }
  if (form || isBusy || event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input")) return;
  // On a keyboard of another script, the key in the same place serves.
  const key = (/^[a-z\\d]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, "")).toLowerCase();
  const button = [...(dialog.open ? dialog : find("main")).querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === key);
  if (!button) return;
  event.preventDefault();
  button.click();
});
dialog.addEventListener("close", () => {
  document.body.prepend(notice);
  refreshReport().catch((error) => tell(error.message, true));
});
addEventListener("DOMContentLoaded", () => {
  if (!history.state && !location.hash) find("#start")?.click();
});
`;

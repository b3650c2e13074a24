// Each answer's chance of winning the fight, on its button, as the figures sharpen.

import { call } from "../api.js";
import { h, sentence } from "../dom.js";

const HESITATION = 400; // a question that is answered at once starts no trials

export async function showProspects(form, question) {
  const spans = [...form.querySelectorAll(".choices button")].map((button, index) => {
    button.setAttribute("aria-describedby", `prospect-${index}`);
    return button.appendChild(h("span.prospect", { id: `prospect-${index}` }));
  });
  const line = form.appendChild(h("p.hint.prospects", {}, "Working out each answer's chance of winning…"));
  await new Promise((resolve) => setTimeout(resolve, HESITATION));
  let news = { serial: 0, counting: true, figures: [], note: "" };
  while (news.counting && form.isConnected) {
    news = await call("prospects", { question, serial: news.serial }).catch((error) => ({
      counting: false,
      figures: [],
      note: error.message,
    }));
    // Not as text, or finding a choice by its number would find figures too.
    spans.forEach((span, index) => (span.dataset.figure = news.figures[index] ?? ""));
    if (news.note) line.textContent = sentence(news.note).replace(/(?<![.…])$/, ".");
  }
}

// What the theme and its extensions offer no setting for.
(() => {
  // sphinx-copybutton has no Polish, and keeps its words and icons in these globals.
  const copying = {
    copy: "Kopiuj",
    copy_to_clipboard: "Kopiuj do schowka",
    copy_success: "Skopiowano",
    copy_failure: "Nie udało się skopiować",
  };
  iconCopy = iconCopy.replace(messages.en.copy_to_clipboard, copying.copy_to_clipboard);
  iconCheck = iconCheck.replace(messages.en.copy_success, copying.copy_success);
  messages.en = copying;

  function showCurrentPage(drawer) {
    const link = drawer.open && drawer.querySelector("a.current");
    if (!link) return;
    link.focus({ preventScroll: true });
    drawer.scrollTop += link.getBoundingClientRect().top - drawer.clientHeight / 2;
  }

  const labels = {
    Main: "Spis treści",
    Page: "Spis treści strony",
    "Toggle hidden content": "Pokaż lub ukryj treść",
  };
  document.addEventListener("DOMContentLoaded", () => {
    for (const [english, polish] of Object.entries(labels)) {
      for (const element of document.querySelectorAll(`[aria-label="${english}"]`)) {
        element.setAttribute("aria-label", polish);
      }
    }
    // A list may hold only list items, and this older role is not one.
    for (const entry of document.querySelectorAll('[role="doc-biblioentry"]')) {
      entry.setAttribute("role", "listitem");
    }
    // A line may break after any hyphen, which would cut --drop-missing in two.
    for (const word of document.querySelectorAll("code.literal .pre")) {
      word.classList.toggle("flag", word.textContent.startsWith("-"));
    }
    // The theme moves the table of contents into the phone's drawer, scrolled to its top.
    const drawer = document.getElementById("pst-primary-sidebar-modal");
    if (drawer) new MutationObserver(() => showCurrentPage(drawer)).observe(drawer, { attributeFilter: ["open"] });
  });

  // The theme makes wide code focusable on a resize, and so would miss what has just unfolded.
  document.addEventListener("click", (event) => {
    if (event.target.closest("summary, .admonition-title")) dispatchEvent(new Event("resize"));
  });

  // On a phone the tables of contents are dialogs, and a link within the page leaves them open.
  document.addEventListener("click", (event) => {
    event.target.closest("dialog a[href]")?.closest("dialog").close();
  });
})();

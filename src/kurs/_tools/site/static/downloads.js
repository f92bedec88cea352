// On a page opened from the disk, a browser ignores a link's `download` and shows the file instead.
// Nor may the page read the file, so downloads.py also publishes each notebook as a script.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[download][href$='.ipynb']");
  if (location.protocol !== "file:" || !link) return;
  event.preventDefault();
  const root = document.documentElement.dataset.content_root;
  const folder = new URL(`${root}notebooks/`, location.href).href;
  const script = document.createElement("script");
  script.src = `${root}_notebooks/${link.href.slice(folder.length)}.js`;
  script.onload = () => {
    const file = new Blob([script.notebook], { type: "application/x-ipynb+json" });
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: link.download }).click();
    script.remove();
  };
  script.onerror = () => location.assign(link.href);
  document.head.append(script);
});

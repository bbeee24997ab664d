// The server words every page, so a change of language is a cookie and a reload.
document.addEventListener("click", ({ target }) => {
  const code = target.closest("[data-language]")?.dataset.language;
  if (code) {
    document.cookie = `referee-language=${code}; path=/; samesite=lax`;
    location.reload();
  }
});

// The server words every page, so a change of language is a cookie and a reload.
const COOKIE = "referee-language";
const YEAR = 365 * 24 * 3600;

function keep(code) {
  document.cookie = `${COOKIE}=${code}; path=/; max-age=${YEAR}; samesite=lax`;
}

document.addEventListener("click", ({ target }) => {
  const code = target.closest("[data-language]")?.dataset.language;
  if (code) {
    keep(code);
    location.reload();
  }
});

// Some browsers cut a script's cookie down to a week, so each visit renews it.
const chosen = document.cookie.match(`(?:^|; )${COOKIE}=([^;]+)`);
if (chosen) keep(chosen[1]);

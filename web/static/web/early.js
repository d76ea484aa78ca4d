// The page carries this in its head: it runs before the first paint, and when no file has come.

// A dark page must not flash white.
{
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    let chosen;
    try {
      chosen = localStorage.getItem("tablee.theme");
    } catch {
      // Storage is turned off.
    }
    const theme = chosen || (dark.matches ? "dark" : "light");
    document.documentElement.dataset.theme = theme;
    document
      .querySelector("[name=theme-color]")
      ?.setAttribute("content", theme === "dark" ? "#17141f" : "#f6eedf");
  };
  dark.onchange = apply;
  addEventListener("storage", apply);
  addEventListener("themed", apply);
  apply();
}

// A file is lost on a bad network, or asked of a node that has another release.
addEventListener(
  "error",
  ({ target }) => {
    if (!(target instanceof HTMLElement && "vital" in target.dataset)) return;
    setInterval(() => navigator.onLine && location.reload(), 3000);
  },
  true,
);

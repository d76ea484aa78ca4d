// Not a module: it runs before the first paint, so that a dark page never flashes white.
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
    document.querySelector("[name=theme-color]")?.setAttribute("content", theme === "dark" ? "#17141f" : "#f6eedf");
  };
  dark.onchange = apply;
  addEventListener("storage", apply);
  apply();
}

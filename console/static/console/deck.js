// Totals as the counts are typed, to check against the box.
for (const kind of document.querySelectorAll(".kind")) {
  const add = () => {
    const counts = [...kind.querySelectorAll("input")].map((input) => input.valueAsNumber || 0);
    kind.querySelector("output").value = `${counts.reduce((sum, count) => sum + count)} in all`;
  };
  kind.addEventListener("input", add);
  add();
}

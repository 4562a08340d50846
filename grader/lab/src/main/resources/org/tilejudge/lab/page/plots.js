// Saves a plot as a file of its own.
for (const button of document.querySelectorAll(".plot button")) {
  const svg = new XMLSerializer().serializeToString(button.closest(".plot").querySelector("svg"));
  const link = document.createElement("a");
  link.download = button.dataset.file;
  link.href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  button.addEventListener("click", () => link.click());
}

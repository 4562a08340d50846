// Saves a figure's picture as a file of its own: as it is, or in pixels for a word processor that takes no SVG.
{
  const PRINT_SCALE = 3;
  // Browsers refuse a much larger canvas.
  const MOST_PIXELS_A_SIDE = 16000;
  const MOST_PIXELS = 16e6;

  const toPng = async svg => {
    const image = new Image();
    image.src = URL.createObjectURL(svg);
    await image.decode();
    const { width, height } = image;
    const scale = Math.min(
      PRINT_SCALE, MOST_PIXELS_A_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / width / height));
    const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Promise(done => canvas.toBlob(done, "image/png"));
  };

  for (const button of document.querySelectorAll("button[data-file]")) {
    button.addEventListener("click", async () => {
      const text = new XMLSerializer().serializeToString(button.closest("figure").querySelector(".picture"));
      const svg = new Blob([text], { type: "image/svg+xml" });
      const link = document.createElement("a");
      link.download = button.dataset.file;
      link.href = URL.createObjectURL(link.download.endsWith(".png") ? await toPng(svg) : svg);
      link.click();
    });
  }
}

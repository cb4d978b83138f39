// Pictures in a cell's text. Each is part of the Markdown, as a data address, so it
// goes wherever the notebook goes. While the text is edited, a short name stands for it.

/** The most characters that a picture takes. A notebook has room for about ten such. */
const largest = 100_000;

/** @type {string[]} the addresses of this tab's pictures, so that a name can be cut from one cell and pasted in another */
const addresses = [];

/** @param {string} address */
function nameOf(address) {
  if (!addresses.includes(address)) addresses.push(address);
  return `pasted-picture-${addresses.indexOf(address) + 1}`;
}

/**
 * Puts each picture's name in its address's place.
 * @param {string} text
 */
export const foldPictures = (text) => text.replace(/data:image\/\w+;base64,[\w+/]+=*/g, nameOf);

/**
 * Undoes foldPictures.
 * @param {string} text
 */
export const unfoldPictures = (text) => text.replace(/pasted-picture-(\d+)/g, (name, n) => addresses[n - 1] ?? name);

/**
 * Returns a picture's Markdown, folded. It is drawn again, as large as fits, which also drops a photo's place and date.
 * @param {File} file
 * @returns {Promise<string>}
 */
export async function pictureText(file) {
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`“${file.name}” is not a picture that this browser can read: save it as PNG or JPEG.`);
  });
  const canvas = document.createElement("canvas");
  for (let scale = Math.min(1, 1600 / Math.max(picture.width, picture.height)); ; scale *= 0.8) {
    canvas.width = Math.ceil(picture.width * scale);
    canvas.height = Math.ceil(picture.height * scale);
    const context = canvas.getContext("2d");
    if (!context) throw new Error("This browser could not draw the picture.");
    context.fillStyle = "#fff"; // or a diagram's black lines would vanish on a dark page
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(picture, 0, 0, canvas.width, canvas.height);
    for (const type of ["image/png", "image/webp", "image/jpeg"]) {
      const address = canvas.toDataURL(type, 0.8);
      if (address.length <= largest) return `![Picture](${nameOf(address)})`;
    }
  }
}

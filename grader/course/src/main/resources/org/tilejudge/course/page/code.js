// Colours each listing below root, once. A student's text only ever becomes text nodes.
function highlight(root) {
  const mostChars = 400000;
  const plain = new Set(["punctuation", "operator", "function", "namespace", "generics", "import"]);

  // Yields each stretch of text with the innermost type that has a colour.
  function* stretches(token, type) {
    if (typeof token === "string") {
      yield [token, type];
    } else if (Array.isArray(token)) {
      for (const inner of token) {
        yield* stretches(inner, type);
      }
    } else {
      yield* stretches(token.content, plain.has(token.type) ? type : token.type);
    }
  }

  function node(text, type) {
    return type ? Object.assign(document.createElement("span"), { className: `token-${type}`, textContent: text }) : text;
  }

  for (const listing of root.querySelectorAll(".code[data-language]:not([data-highlighted])")) {
    listing.dataset.highlighted = "";
    const grammar = window.Prism.languages[listing.dataset.language];
    const lines = [...listing.querySelectorAll(".line > code")];
    // The whole file is read at once, since a comment or a text block may span lines.
    const source = lines.map(line => line.textContent).join("\n");
    if (grammar && source && source.length <= mostChars) {
      const coloured = lines.map(() => document.createDocumentFragment());
      let at = 0;
      for (const [text, type] of stretches(window.Prism.tokenize(source, grammar))) {
        text.split("\n").forEach((piece, index) => coloured[index > 0 ? ++at : at].append(node(piece, piece && type)));
      }
      lines.forEach((line, index) => {
        coloured[index].normalize();
        line.replaceChildren(coloured[index]);
      });
    }
  }
}

highlight(document);

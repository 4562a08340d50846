// Plays the moves on the board. Only the present position is kept, so a long path costs no more than a short one.
{
  const CELL = 100;
  const LONGEST_SLIDE = 200;
  const [player, board, goal, status, slider, speed, play] =
    ["player", "board", "goal", "status", "slider", "speed", "play"].map(id => document.getElementById(id));
  const moves = player.dataset.moves ?? "";
  const columns = Number(board.dataset.columns);
  const directions = {
    u: { offset: -columns, blank: "up", tile: "down" },
    d: { offset: columns, blank: "down", tile: "up" },
    l: { offset: -1, blank: "left", tile: "right" },
    r: { offset: 1, blank: "right", tile: "left" },
  };

  const read = svg => {
    const tiles = svg.querySelectorAll(".tile");
    const found = Array(tiles.length + 1).fill(0);
    tiles.forEach(tile => found[tile.dataset.cell] = Number(tile.dataset.tile));
    return found;
  };
  const cells = read(board);
  const home = read(goal);
  let step = 0;
  let timer = null;

  const moveBlank = offset => {
    const blank = cells.indexOf(0);
    [cells[blank], cells[blank + offset]] = [cells[blank + offset], 0];
  };

  const drawTiles = () => {
    for (const tile of board.querySelectorAll(".tile")) {
      const cell = cells.indexOf(Number(tile.dataset.tile));
      tile.style.transform = `translate(${cell % columns * CELL}px, ${Math.floor(cell / columns) * CELL}px)`;
      tile.classList.toggle("home", cells[cell] === home[cell]);
    }
    const spoken = cells.map((tile, cell) => (cell === 0 ? "" : cell % columns ? " " : ", ") + (tile || "blank"));
    board.setAttribute("aria-label", spoken.join(""));
  };

  // The page brings its words along, in its own language.
  const words = player.dataset;
  const describe = () => {
    if (step === 0) {
      return words.start;
    }
    const move = directions[moves[step - 1]];
    const values = {
      step: step.toLocaleString("en"),
      blank: words[move.blank],
      tile: cells[cells.indexOf(0) - move.offset],
      slide: words[move.tile],
    };
    return words.move.replace(/%([a-z]+)/g, (gap, name) => values[name]) + (step === moves.length ? ` ${words.solved}` : "");
  };

  const show = wanted => {
    const target = Math.max(0, Math.min(moves.length, wanted));
    // After a jump, tiles would slide through each other.
    const slide = Math.abs(target - step) === 1 ? Math.min(LONGEST_SLIDE, 800 / speed.value) : 0;
    board.style.setProperty("--slide", `${slide}ms`);
    while (step < target) moveBlank(directions[moves[step++]].offset);
    while (step > target) moveBlank(-directions[moves[--step]].offset);
    drawTiles();
    status.textContent = describe();
    slider.value = step;
    for (const [id, end] of Object.entries({ first: 0, back: 0, next: moves.length, last: moves.length })) {
      // A disabled button would lose the focus.
      document.getElementById(id).setAttribute("aria-disabled", step === end);
    }
  };

  const pause = () => {
    clearTimeout(timer);
    timer = null;
    play.textContent = words.play;
    status.setAttribute("aria-live", "polite");
  };

  const advance = () => {
    if (step + 1 === moves.length) {
      pause();
    } else {
      timer = setTimeout(advance, 1000 / speed.value);
    }
    show(step + 1);
  };

  const toggle = () => {
    if (timer !== null) {
      pause();
      return;
    }
    play.textContent = words.pause;
    // A screen reader could not keep up.
    status.setAttribute("aria-live", "off");
    if (step === moves.length) {
      show(0);
      timer = setTimeout(advance, 1000 / speed.value);
    } else {
      advance();
    }
  };

  const go = target => {
    pause();
    show(target);
  };
  const actions = {
    first: () => go(0),
    back: () => go(step - 1),
    play: toggle,
    next: () => go(step + 1),
    last: () => go(moves.length),
  };
  const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "last" };

  // Keys keep their usual meaning where they have one, and scroll the page once the board is out of sight.
  const isOurs = event => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) {
      return false;
    }
    if (event.target === document.body) {
      const box = board.getBoundingClientRect();
      return box.bottom > 0 && box.top < innerHeight;
    }
    return event.target.matches(event.key === " " ? "#slider" : "#slider, .buttons button");
  };

  if (moves) {
    for (const [id, action] of Object.entries(actions)) {
      document.getElementById(id).addEventListener("click", action);
    }
    slider.addEventListener("input", () => go(slider.valueAsNumber));
    document.addEventListener("keydown", event => {
      if (keys[event.key] && isOurs(event)) {
        event.preventDefault();
        actions[keys[event.key]]();
      }
    });
    show(0);
  } else {
    drawTiles();
  }
}

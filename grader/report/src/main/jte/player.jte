@param SolutionPage page
!{String letters = page.letters();}
<section id="player" data-moves="${letters}">
  <h2>The solution</h2>
  <div class="stage">
    <div class="boards${page.solution().puzzle().start().columns() > 4 ? " wide" : ""}">
      <figure>
        @template.board(id = "board", board = page.solution().puzzle().start())
        <figcaption>Board</figcaption>
      </figure>
      <figure>
        @template.board(id = "goal", board = page.solution().puzzle().goal())
        <figcaption>Goal</figcaption>
      </figure>
    </div>
    @if(letters.isEmpty())
      <p>${page.whyNoMoves()}</p>
    @else
      <div class="controls">
        <p id="status" role="status">Playing the moves needs JavaScript.</p>
        <input id="slider" type="range" min="0" max="${letters.length()}" value="0" aria-label="Move"
               autocomplete="off">
        <div class="buttons">
          <button id="first" type="button">First</button>
          <button id="back" type="button">Back</button>
          <button id="play" type="button">Play</button>
          <button id="next" type="button">Next</button>
          <button id="last" type="button">Last</button>
        </div>
        <label>Speed
          <select id="speed">
            <option value="1">1 move a second</option>
            <option value="2" selected>2 moves a second</option>
            <option value="8">8 moves a second</option>
            <option value="50">50 moves a second</option>
          </select>
        </label>
        <p class="note keys">
          <kbd>←</kbd> <kbd>→</kbd> step, <kbd>Space</kbd> plays, <kbd>Home</kbd> <kbd>End</kbd> jump.
        </p>
        <p class="note">A filled tile is in its place. The blank's moves (up, down, left, right):</p>
        <div class="letters scroll" tabindex="0" role="region" aria-label="All moves"><code>${letters}</code></div>
      </div>
    @endif
  </div>
</section>

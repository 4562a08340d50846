@import org.tilejudge.message.Language
@import org.tilejudge.view.Figures
@import org.tilejudge.view.page.PageParts
@param Language lang
@param SolutionPage page
!{String letters = page.letters();}
<section id="player" data-moves="${letters}" data-play="${lang.say("Play")}" data-pause="${lang.say("Pause")}"
         data-start="${lang.say("Start: {#0} move(s) to go.", letters.length())}" data-solved="${lang.say("Solved.")}"
         data-move="${lang.say("Move {0} of {1}: blank {2}, tile {3} slides {4}.", "%step", Figures.whole(letters.length()), "%blank", "%tile", "%slide")}"
         data-up="${lang.say("up")}" data-down="${lang.say("down")}" data-left="${lang.say("left")}" data-right="${lang.say("right")}">
  <h2>${lang.say("The solution")}</h2>
  <div class="stage">
    <div class="boards${page.solution().puzzle().start().columns() > 4 ? " wide" : ""}">
      <figure>
        ${PageParts.board("board", page.solution().puzzle().start())}
        <figcaption>${lang.say("Board")}</figcaption>
      </figure>
      <figure>
        ${PageParts.board("goal", page.solution().puzzle().goal())}
        <figcaption>${lang.say("Goal")}</figcaption>
      </figure>
    </div>
    @if(letters.isEmpty())
      <p>${lang.translate(page.whyNoMoves())}</p>
    @else
      <div class="controls">
        <p id="status" role="status">${lang.say("Playing the moves needs JavaScript.")}</p>
        <input id="slider" type="range" min="0" max="${letters.length()}" value="0" aria-label="${lang.say("Move")}"
               autocomplete="off">
        <div class="buttons">
          <button id="first" type="button">${lang.say("First")}</button>
          <button id="back" type="button">${lang.say("Back")}</button>
          <button id="play" type="button">${lang.say("Play")}</button>
          <button id="next" type="button">${lang.say("Forward")}</button>
          <button id="last" type="button">${lang.say("Last")}</button>
        </div>
        <label>${lang.say("Speed")}
          <select id="speed">
            <option value="1">${lang.say("{#0} move(s) a second", 1)}</option>
            <option value="2" selected>${lang.say("{#0} move(s) a second", 2)}</option>
            <option value="8">${lang.say("{#0} move(s) a second", 8)}</option>
            <option value="50">${lang.say("{#0} move(s) a second", 50)}</option>
          </select>
        </label>
        <p class="note keys">
          <kbd>←</kbd> <kbd>→</kbd> ${lang.say("step, and")} <kbd>${lang.say("Space")}</kbd> ${lang.say("plays, and")} <kbd>${lang.say("Home")}</kbd> <kbd>${lang.say("End")}</kbd> ${lang.say("jump.")}
        </p>
        <p class="note">${lang.say("A filled tile is in its place. The blank's moves (up, down, left, right):")}</p>
        <div class="letters scroll" tabindex="0" role="region" aria-label="${lang.say("All moves")}"><code>${letters}</code></div>
      </div>
    @endif
  </div>
</section>
